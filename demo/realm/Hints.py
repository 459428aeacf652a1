class HintArea(Enum):
    # Two prepositions, the name, a short name, a colour, and the dungeon.
    ROOT    = 'in', 'in', "the hero's pocket", 'Free',    'White', None
    VILLAGE = 'in', 'in', 'the Village',       'Village', 'Green', None
    MOOR    = 'on', 'on', 'the Moor',          'Moor',    'Pink',  None
    LAKE    = 'at', 'at', 'the Lake',          'Lake',    'Blue',  None
    CRYPT   = 'in', 'in', 'the Crypt',         'Crypt',   'Red',   'Crypt'

    def is_dungeon(self):
        found = self.value[5] is not None
        return found
