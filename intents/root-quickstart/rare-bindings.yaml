# What the intents of examples/rare.txt do. ../common/bindings.yaml has the format.

bindings:
  shift_decay: [{do: shift_decay, roles: {amount: "[<count>]", thing: "[<carried>]"}, confirm: move decay from}]
  workshop_move: [{do: move_workshop, roles: {name: "({place:clearing}|{place:rest})"}, confirm: move the workshop to}]
