# An invented checkout in the form of the Ocarina of Time Randomizer's. It has tables and logic,
# and no code that does anything.
__version__ = '1.2.0'
supplementary_version = 3
base_version = __version__
__version__ = f'{base_version} Realm-{supplementary_version}'
