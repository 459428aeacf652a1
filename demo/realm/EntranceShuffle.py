entrance_shuffle_table = [
    ('Interior', ('Village -> Hut', {'index': 0x10}), ('Hut -> Village', {'index': 0x11})),
    ('Interior', ('Moor -> Mill',   {'index': 0x12}), ('Mill -> Moor',   {'index': 0x13})),
]
