# How to use Sayroll, in every game. A test says each `say`. The questions are model-written.

how-to-make-a-character:
  name: Making a character
  say: Make a character
  questions: [how do I make a character, how do I add a new player, how do we create a PC, what do I say to start character creation, a friend is joining so how do I add them, how do I set up a new sheet]
how-to-load-the-sample-band:
  name: Loading ready-made characters
  say: Load the sample band
  questions: [are there any pregens, how do I load the sample characters, can we play with ready-made characters, how do I try it out without making characters, how do I load a premade character]
how-to-read-a-sheet:
  name: Hearing a sheet
  say: Read {band:first}'s sheet
  questions: [how do I hear my sheet, how do I see my character sheet, what do I say to get my sheet read out, how can I check my own numbers]
how-to-undo:
  name: Undoing
  text: It takes back the latest change, and "redo" restores it.
  say: Undo
  questions: [how do I undo something, how do I take that back, what if you get something wrong, how do I fix a mistake, can I reverse the last thing, how do I correct you when you mishear, that was a mistake so how do we go back, what's the command to revert, you got that wrong so how do I put it right, how do I take back a roll or a change]
how-to-use-real-dice:
  name: Using real dice
  text: Sayroll then asks for the faces of each roll.
  say: "{band:first} uses real dice"
  questions: [can I roll my own dice, how do I use physical dice, how do I tell you what I rolled, can we roll real dice instead of you rolling, how do I enter my own roll, I prefer my own dice so how do I set that up, what do I say to roll for myself, how do I stop you rolling for me]
  parts:
    stop:
      say: You roll for {band:first}
      questions: [how do I get you to roll for me again, how do I stop using real dice, how do I switch back to automatic rolls]
how-to-roll-plain-dice:
  name: Rolling plain dice
  say: Roll two d six plus one
  questions: [how do I get you to roll some plain dice, can you roll a d20, how do I roll dice without a move, can you roll any dice I like, how do I ask for a single d6]
how-to-take-notes:
  name: Taking notes
  say: "Note: the ferry leaves at dawn"
  questions: [how do I make a note, can you remember things for me, how do I write something down, how do I record a clue for later, how do I jot something down, how do I get you to keep track of a name or a fact, what's the command for saving a reminder]
  parts:
    secret:
      say: "Secret note: the ferry is a trap"
      questions: [how do I make a secret note, can I keep a note hidden from the players, how do I write a private note that only the GM sees]
    read:
      say: Read the notes
      questions: [how do I hear the notes, how do I get my notes back, where can I see what we noted]
how-to-recap:
  name: Hearing a recap
  say: Where were we?
  questions: [how do I get a recap, can you summarise earlier sessions, how do I hear what happened last time]
how-to-change-scene:
  name: Starting a scene
  say: New scene
  questions: [how do I start a new scene, how do I end the scene, how do I tell you the scene has changed]
how-to-end-the-session:
  name: Ending the session
  text: Every turn is saved as it happens.
  say: End the session
  questions: [how do I end the session, how do I save the game, what do I say when we finish for the night, how do we wrap up, do I need to save, how do we save, how do I quit for tonight, is our progress saved automatically]
how-to-pause:
  name: Taking a break
  text: Sayroll stops listening until "we're back".
  say: We're taking a break
  questions: [how do I pause you, how do I make you stop listening, can I mute you for a bit, how do we take a break]
how-to-mark-absence:
  name: An absent player
  say: "{band:first} is away"
  questions: [what do I say when a player is absent, how do I mark someone as away, a player can't come tonight so what do I do, how do I leave someone out of this session]
how-to-rename:
  name: Renaming a character
  say: Rename {band:first} to Robin
  questions: [how do I rename a character, how do I change my name, you spelled my name wrong so how do I fix it]
how-to-remove:
  name: Removing a character
  say: Remove {band:first}
  questions: [how do I delete a character, how do I remove a sheet, how do I take someone off the roster]
how-to-change-speech:
  name: Changing the speech
  say: Speak slower
  questions: [how do I slow down your voice, can you talk faster or slower, how do I change the speaking speed]
  parts:
    detail:
      say: Say less
      questions: [how do I make the replies shorter, can you be less wordy, how do I change how much detail you give]
    timeout:
      say: "{band:first} needs more time"
      questions: [how do I stop you cutting me off, can you wait longer while I talk, how do I give a player longer to speak]
how-to-list-open-questions:
  name: Open questions
  text: '"Drop it" closes one unanswered.'
  say: Anything still open?
  questions: [how do I cancel a question, how do I see what is still waiting for an answer, how do I get out of a prompt, how do I skip a question, what do I say to get rid of a question I don't want to answer]
how-to-overrule:
  name: Overruling
  text: After a refusal by the rules, the GM can say "do it anyway".
  questions: [how do I overrule you, can the GM override a refusal, how do I allow something that you refused]
