# The randomizer's code goes here.
