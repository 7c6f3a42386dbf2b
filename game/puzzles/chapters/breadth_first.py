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
        N_("Long shot"),
        N_("A charge does not end where you were. It ends at a wall."),
        """
        #######
        ####o##
        ##   ##
        #b #  #
        ## # ##
        ###   #
        #D + I#
        #######
        """,
        N_("Stay at the bottom. Make it charge upwards, and it skids all the way to the plate."),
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
        N_("Not yet"),
        N_("The key is right beside you. Is that a gift?"),
        """
        ######
        #D+  #
        ##   #
        ##b ##
        # kI##
        ######
        """,
        N_("Leave the key for later. You need the shut door first, to stop a skid."),
    ),
    (
        N_("Jailbreak"),
        N_("The greedy one is safely stuck. A charge skids right over the plate."),
        """
        #########
        ######+D#
        ## ###b##
        #    # ##
        #g# o  ##
        ### I  ##
        ##   ####
        #########
        """,
        N_("Get rid of the charge, then free the greedy one on purpose: it can stop on the plate."),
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
