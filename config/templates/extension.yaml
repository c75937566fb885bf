# Write only what differs from the game that this extends: mappings merge, lists replace, and null
# removes. `sayroll pack check $id` finds mistakes, and `sayroll pack use $id` moves a campaign
# onto these rules. Sayroll's docs/homebrew.md explains the rest.
name: $name
extends: $base

moves:
  consult-the-omens:
    name: Consult the Omens
    text: Ask the signs how a plan will turn out.
    # Ten or more, worded as your players really talk.
    phrases:
      - I consult the omens
      - I cast the knucklebones to see our future
      - Can I read the tea leaves?
      - I'm going to watch the birds for an omen
      - I lay out my fortune-telling cards
      - What do the stars foretell for us?
      - I look for a portent in the smoke
      - She tries to divine what tomorrow holds
      - Okay, I'll tell our fortune before we go
      - I throw the runes and read them
