"""Things in the Woods: roll-under checks that a player may press, against an hourly clock."""

from assistant.games.things_in_the_woods.game import ThingsInTheWoods

GAME = ThingsInTheWoods
