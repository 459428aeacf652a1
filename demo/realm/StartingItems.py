inventory = dict(chain(
    _entry("lantern"),
    _entry("hookshot", "Progressive Hookshot", available=2),
))
