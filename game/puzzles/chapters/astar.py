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
        N_("Clean shoes"),
        N_("Mud costs you one turn. A* counts it as three steps."),
        """
        ########
        #D    ##
        #a### ##
        ####  ##
        ##I ~  #
        ###    #
        ########
        """,
        N_("Put the mud between you. While it goes round by the far corner, slip past it."),
    ),
    (
        N_("Staring match"),
        N_("What if the spot that it aims at is the one where it stands?"),
        """
        #########
        ##   ####
        ## #a ###
        ## #   D#
        #     ###
        ## ## I##
        #########
        """,
        N_("Step straight at it, to two tiles away. It aims at its own tile, and stands still."),
    ),
    (
        N_("Slow traffic"),
        N_("One is fast and one is clever, and the lanes are narrow."),
        """
        ########
        #####g##
        # a   ##
        # ##D  #
        # #### #
        # #### #
        #    I #
        ########
        """,
        N_("Get A* right behind you and keep it there. The greedy one cannot overtake it."),
    ),
    (
        N_("Go fetch"),
        N_("A* goes where you seem to be going, even if you never do."),
        """
        #########
        ## a #o #
        ###b    #
        ####  # #
        ###+  # #
        #D  # I #
        #########
        """,
        N_("Feint up the right side. Running ahead to cut you off, A* steps on the plate for you."),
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
