raise SystemExit("smtroid parses these files, and never runs them")

# The type, whether it can matter, an id, and what else it counts as.
item_table: dict[str, tuple] = {
    'Rupee (1)':            ('Item', None, 0x01, {'junk': -1}),
    'Lantern':              ('Item', True, 0x02, None),
    'Bow':                  ('Item', True, 0x03, None),
    'Progressive Hookshot': ('Item', True, 0x04, {'progressive': 2}),
    'Light Arrows':         ('Item', True, 0x05, None),
    'Piece of Heart':       ('Item', True, 0x06, {'progressive': float('Inf')}),
    'Heart Container':      ('Item', True, 0x07, {'alias': ('Piece of Heart', 4)}),
    'Small Key (Crypt)':    ('SmallKey', True, 0x08, None),
    'Sun Medallion':        ('DungeonReward', True, 0x09, {'medallion': True}),
    'Moon Medallion':       ('DungeonReward', True, 0x0A, {'medallion': True}),
    'Triforce':             ('Event', True, None, None),
}
