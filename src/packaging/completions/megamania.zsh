#compdef megamania

local difficulties='easy normal hard'
(( ${words[(I)(classic|invaders|wasteland|reef)]} )) || difficulties+=' survival'

_arguments \
    '1:game:(classic mothership invaders wasteland reef)' \
    "--difficulty=[how hard the game is]:difficulty:($difficulties)" \
    '--players=[number of players, in reef]:players:(1 2)' \
    '--level=[practise from a wave, level or room]:level' \
    '--seed=[seed for the random numbers]:seed' \
    '--demo[watch the autopilot play]' \
    '--color=[colours to use]:colours:(auto 256 16 8 mono)' \
    '--glyphs=[characters to draw with]:glyphs:(auto blocks ascii octants)' \
    '--fps=[most frames a second]:frames a second (1 to 60)' \
    '--max-kbps=[cap on output]:kilobits a second' \
    '--sound=[whether to play sound]:sound:(auto on off)' \
    '--config=[settings file to use]:settings file:_files' \
    '--print-config[print the settings in force]' \
    '--scores[print the score tables]' \
    '--kiosk[for hosting over SSH]' \
    '--headless[play by lines on standard input, answered in JSON]' \
    '(- 1)--help[print the options]' \
    '(- 1)--version[print the version]'
