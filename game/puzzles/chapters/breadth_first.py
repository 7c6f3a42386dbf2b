"""Rooms 17 to 24: breadth-first. Each is a name, a teaching line and a drawing."""

from game.i18n import N_

ROOMS = (
    (
        N_("Olé!"),
        N_("It charges at the tile that you are leaving. Step off its line, and it skids past."),
        """
        ######
        ### ##
        ###  #
        #    #
        #b #I#
        #D   #
        ######
        """,
    ),
    (
        N_("A thin wave"),
        N_("Its wave covers only 12 tiles, and open floor uses them up. Creep close before you "
           "wake it."),
        """
        ######
        ##  ##
        ##   #
        # b  #
        #D # #
        ## # #
        ## I #
        ######
        """,
    ),
    (
        N_("Corner pocket"),
        N_("It stops only at a wall. Line up a charge that ends on the plate."),
        """
        ######
        ### o#
        ##  b#
        ### I#
        #D+ ##
        ######
        """,
    ),
    (
        N_("Brakes"),
        N_("Mud cuts a charge short and holds it for a turn. Save that turn for the very end."),
        """
        #######
        ####  #
        #D#I  #
        #  ~ ##
        #  b ##
        #######
        """,
    ),
    (
        N_("Turning circle"),
        N_("This door leads nowhere, but it gives you room to turn round."),
        """
        ########
        ### +###
        ##   ###
        ###I  b#
        # #k ###
        #D    ##
        ########
        """,
    ),
    (
        N_("Borrowed time"),
        N_("Draw the greedy one far down its corridor. Then dodge the charge before it gets "
           "back."),
        """
        ########
        #D#  ###
        #    ###
        #b # I #
        # #### #
        #g  ## #
        ########
        """,
    ),
    (
        N_("Moving shield"),
        N_("A charge stops at another hunter. Let the wall follower take it for you."),
        """
        ########
        #Dw ####
        ## b  ##
        ## #   #
        ##    ##
        ###I#  #
        ########
        """,
    ),
    (
        N_("The bullring"),
        N_("Both aim at the same tile, so each can cut the other's charge short."),
        """
        ########
        ###  ###
        #     ##
        #Ib   ##
        ##  b D#
        #    ###
        ########
        """,
    ),
)  # fmt: skip
