"""Rooms 33 to 40: A*. Each is a name, a teaching line and a drawing."""

from game.i18n import N_

ROOMS = (
    (
        N_("The feint"),
        N_("It is slow, but no wall fools it. Head one way, and turn off when it goes to cut you"
           " off."),
        """
        ########
        ###  a##
        ###I# D#
        ###  ###
        #    ###
        ########
        """,
    ),
    (
        N_("A head start"),
        N_("The mud before the exit will cost you a turn. Win that turn first, on the way round "
           "the block."),
        """
        ########
        ###I####
        #    ~D#
        # ## ###
        #   a###
        ########
        """,
    ),
    (
        N_("Walking the dog"),
        N_("It will follow you anywhere. Walk it over both plates, and never into a corner with "
           "you."),
        """
        ########
        #### ###
        #oI  ###
        # # o+D#
        #a  ####
        ########
        """,
    ),
    (
        N_("The pincer"),
        N_("Two of them can close a ring from both sides. Draw both to one side, then turn "
           "round."),
        """
        #######
        ##D####
        ## I  #
        # a## #
        # a   #
        #######
        """,
    ),
    (
        N_("Slow traffic"),
        N_("The greedy one is fast, but not when it is stuck behind A*."),
        """
        ########
        #    #a#
        #  #   #
        # #I # #
        #   ##g#
        ######D#
        ########
        """,
    ),
    (
        N_("Two laps"),
        N_("One lap round the pillar draws A* out. The second leaves both hunters behind you."),
        """
        ########
        #a######
        #D# ####
        #  b  I#
        #    # #
        ##     #
        ########
        """,
    ),
    (
        N_("The back door"),
        N_("The exit is two steps away, and guarded. Jam the patrol behind A*, then go right "
           "round the room."),
        """
        #########
        #  DtI  #
        # ##    #
        # #  #w #
        #      ##
        ## # #a##
        #########
        """,
    ),
    (
        N_("Final exam"),
        N_("Send the charge to the top corner, fetch the key with A* at your heels, and pocket "
           "the greedy one."),
        """
        #########
        ## D  ###
        ##     a#
        #  ##g# #
        #    +  #
        #b ### ##
        #   #  ##
        ## Ik ###
        #########
        """,
    ),
)  # fmt: skip
