"""Rooms 17 to 24: breadth-first. Each is a name, a teaching line, a drawing and a clue."""

from game.i18n import N_

ROOMS = (
    (
        N_("Olé!"),
        N_("It charges at the tile that you are leaving, and skids on to a wall."),
        """
        ######
        ### ##
        ###  #
        #    #
        #b #I#
        #D   #
        ######
        """,
        N_("Turn at every step, so that you are never on its line."),
    ),
    (
        N_("A thin wave"),
        N_("Its wave covers only 12 tiles, and open floor uses them up."),
        """
        #######
        ##I   #
        ## #  #
        #  b  #
        ##D   #
        ##  ###
        #######
        """,
        N_("Creep down the far wall, out of its wave. Wake it from there, and zigzag to the exit."),
    ),
    (
        N_("Corner pocket"),
        N_("A charge is hard to stop, and harder to park."),
        """
        ######
        ### o#
        ##  b#
        ### I#
        #D+ ##
        ######
        """,
        N_("Stand on the plate yourself, and step off as it charges."),
    ),
    (
        N_("Brakes"),
        N_("Mud cuts a charge short and holds it for a turn."),
        """
        #######
        ####  #
        #D#I  #
        #  ~ ##
        #  b ##
        #######
        """,
        N_("The last stretch has no room to dodge. Have it land in the mud just before."),
    ),
    (
        N_("Turning circle"),
        N_("Why lock a door that leads nowhere?"),
        """
        ########
        ### +###
        ##   ###
        ###I  b#
        # #k ###
        #D    ##
        ########
        """,
        N_("Once open, the doorway gives you room to turn round."),
    ),
    (
        N_("Borrowed time"),
        N_("Dodging takes time, and the greedy one will not wait."),
        """
        ########
        #D#  ###
        #    ###
        #b # I #
        # #### #
        #g  ## #
        ########
        """,
        N_("Draw the greedy one far down its corridor. Then dodge the charge before it gets back."),
    ),
    (
        N_("Moving shield"),
        N_("A charge stops at another hunter."),
        """
        ########
        #Dw ####
        ## b  ##
        ## #   #
        ##    ##
        ###I#  #
        ########
        """,
        N_("Keep the wall follower between you and the charge, and let it take the blow."),
    ),
    (
        N_("The bullring"),
        N_("Two charges, and both aim at the same tile."),
        """
        ########
        ###  ###
        #     ##
        #Ib   ##
        ##  b D#
        #    ###
        ########
        """,
        N_("Let each cut the other's charge short, then leave one in the far corner."),
    ),
)  # fmt: skip
