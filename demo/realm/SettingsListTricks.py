logic_tricks = {
    'Climb the Drainpipe': {
        'name':    'logic_drainpipe',
        'tooltip': '''\
                   The roof, without a Hookshot. # This is no comment.
                   '''},
    "Crypt in the Dark": {'name': 'logic_dark_crypt'},
}
