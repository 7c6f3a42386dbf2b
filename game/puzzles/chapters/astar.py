"""Rooms 33 to 40: A*. Each is a name, a teaching line, a drawing and a clue."""

from game.i18n import N_

ROOMS = (
    (
        N_("The feint"),
        N_("It is slow, but no wall fools it. It aims ahead of you."),
        """
        ########
        ###  a##
        ###I# D#
        ###  ###
        #    ###
        ########
        """,
        N_("Draw it down the corridor, then turn back. When it goes to cut you off, go up."),
    ),
    (
        N_("A head start"),
        N_("The mud before the exit will cost you a turn."),
        """
        ########
        ###I####
        #    ~D#
        # ## ###
        #   a###
        ########
        """,
        N_("Win that turn first. On the way round the block, a wait makes it aim at you, not "
           "ahead."),
    ),
    (
        N_("Walking the dog"),
        N_("It will follow you anywhere. The door needs both plates."),
        """
        ########
        #### ###
        #oI  ###
        # # o+D#
        #a  ####
        ########
        """,
        N_("Keep it at your heels and walk over each plate yourself, the right one first."),
    ),
    (
        N_("The pincer"),
        N_("Two of them can close a ring from both sides."),
        """
        #######
        ##D####
        ## I  #
        # a## #
        # a   #
        #######
        """,
        N_("Draw both to one side, then turn round."),
    ),
    (
        N_("Slow traffic"),
        N_("One is fast and one is clever, and the lanes are narrow."),
        """
        ########
        #    #a#
        #  #   #
        # #I # #
        #   ##g#
        ######D#
        ########
        """,
        N_("Lead A* round the left side, with the greedy one stuck behind it."),
    ),
    (
        N_("Two laps"),
        N_("A* sits by the exit, and a charge bars the way."),
        """
        ########
        #a######
        #D# ####
        #  b  I#
        #    # #
        ##     #
        ########
        """,
        N_("One lap round the pillar draws A* out. The second leaves both hunters behind you."),
    ),
    (
        N_("The back door"),
        N_("The exit is two steps away, and guarded."),
        """
        #########
        #  DtI  #
        # ##    #
        # #  #w #
        #      ##
        ## # #a##
        #########
        """,
        N_("Jam the patrol behind A*, then go right round the room."),
    ),
    (
        N_("Final exam"),
        N_("Three hunters, one key, and all that you have learned."),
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
        N_("Send the charge to the top corner, fetch the key with A* at your heels, and pocket "
           "the greedy one."),
    ),
)  # fmt: skip
