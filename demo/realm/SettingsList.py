class SettingInfos:
    output_dir = Textinput(gui_text="Output Directory")
    world_count = Numberinput(default=1, minimum=1, maximum=4, shared=True)
    randomize_settings = Checkbutton(
        shared=True,
        disable={True: {'settings': ['bridge', 'bridge_medallions']}},
    )
    logic_rules = Combobox(
        default='glitchless',
        choices={'glitchless': 'Glitchless', 'advanced': 'Advanced', 'none': 'No Logic'},
        shared=True,
    )
    bridge = Combobox(
        default='medallions',
        choices={'open': 'Open', 'medallions': 'Medallions', 'hearts': 'Hearts'},
        disable={'!medallions': {'settings': ['bridge_medallions']}},
        gui_params={
            'randomize_key': 'randomize_settings',
            'distribution': [('open', 1), ('medallions', 3)],
        },
        shared=True,
    )
    bridge_medallions = Scale(
        default=2, minimum=1, maximum=2, disabled_default=0,
        gui_params={'randomize_key': 'randomize_settings', 'distribution': [(2, 1)]},
        shared=True,
    )
    starting_hearts = Scale(default=3, minimum=3, maximum=6, shared=True)
    damage_multiplier = Combobox(
        default='normal', choices={'normal': 'Normal', 'ohko': 'One Hit'}, shared=True)
    item_pool_value = Combobox(
        default='balanced', choices={'balanced': 'Balanced', 'plentiful': 'Plentiful'}, shared=True)
    shuffle_smallkeys = Combobox(
        default='dungeon',
        choices={'remove': 'None', 'dungeon': 'Own Dungeon', 'keysanity': 'Anywhere'},
        shared=True,
    )
    shuffle_interior_entrances = Combobox(
        default='off', choices={'off': 'Off', 'simple': 'Simple'}, shared=True)
    allowed_tricks = SearchBox(
        choices={trick['name']: title for title, trick in logic_tricks.items()},
        default=[],
        shared=True,
    )
    starting_inventory = SearchBox(
        choices={key: entry.gui_text for key, entry in StartingItems.inventory.items()},
        default=[],
        shared=True,
    )
    starting_items = SettingInfoDict(None, None, True, {})
