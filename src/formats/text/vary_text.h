// What the text of `needs` and of `prove` share.
#pragma once

#include "queries/inventories/goal_boxes.h"
#include "src/formats/text/text_block.h"
#include "src/report/rendering.h"

namespace smtroid {

/// The label, and then the inventory's words, or "nothing".
void writeInventory(Page& page, const std::string& label, const Inventory& inventory,
                    Spoilers spoilers);
/// What is varied, which takes the place of what the assumptions say of it.
void writeVaried(Page& page, const Inventory& varied);
/// What the invariants rule out.
void writeProofs(Page& page, const std::vector<Evidence>& evidence);

}  // namespace smtroid
