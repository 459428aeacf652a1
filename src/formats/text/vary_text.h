// What the text of `needs` and of `prove` share.
#pragma once

#include "queries/inventories/goal_boxes.h"
#include "src/formats/text/text_block.h"
#include "src/report/rendering.h"

namespace smtroid {

/// The label, and then the inventory's words, or "nothing".
void writeInventory(TextBlock& block, const std::string& label, const Inventory& inventory,
                    Spoilers spoilers);
/// What is varied, which takes the place of what the assumptions say of it.
void writeVaried(TextBlock& block, const Inventory& varied);
/// What the invariants rule out.
void writeProofs(TextBlock& block, const std::vector<Evidence>& evidence);

}  // namespace smtroid
