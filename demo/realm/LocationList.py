from collections import OrderedDict

# The type, three fields about the ROM, the original item, and tags.
location_table = OrderedDict([
    ("Village Well",      ("Chest", 0x01, 0x00, None, 'Lantern',              ("Village",))),
    ("Village Stall",     ("NPC",   0x01, 0x01, None, 'Rupee (1)',            ("Village",))),
    ("Village Roof",      ("Chest", 0x01, 0x02, None, 'Rupee (1)',            ("Village",))),
    ("Hut Chest",         ("Chest", 0x02, 0x00, None, 'Progressive Hookshot', ("Village",))),
    ("Hermit",            ("Boss",  None, None, None, 'Sun Medallion',        None)),
    ("Moor Cairn",        ("Chest", 0x03, 0x00, None, 'Bow',                  ("Moor",))),
    ("Moor Pit",          ("Chest", 0x03, 0x01, None, 'Rupee (1)',            ("Moor",))),
    ("Mill Chest",        ("Chest", 0x04, 0x00, None, 'Progressive Hookshot', ("Moor",))),
    ("Lake Shore",        ("Chest", 0x05, 0x00, None, 'Rupee (1)',            ("Lake",))),
    ("Lake Island",       ("Chest", 0x05, 0x01, None, 'Light Arrows',         ("Lake",))),
    ("Crypt Hall Chest",  ("Chest", 0x06, 0x00, None, 'Small Key (Crypt)',    ("Crypt",))),
    ("Crypt Vault Chest", ("Chest", 0x06, 0x01, None, 'Rupee (1)',            ("Crypt",))),
    ("Wight",             ("Boss",  None, None, None, 'Moon Medallion',       None)),
    ("Tyrant",            ("Event", None, None, None, 'Triforce',             None)),
])

by_type = {row[0]: name for name, row in location_table.items()}
