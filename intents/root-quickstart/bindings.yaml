# What the intents do differently in the quickstart. ../common/bindings.yaml has the format.

bindings:
  rest:
    - {do: recover, with: {respite: supplies}, roles: {clause: (resupply|resupplies|restock|restocks|stock up|stocks up)}, ignore: [thing, detail], confirm: resupply}
  soak:
    - {do: shift_decay, roles: {amount: "[<count>|it|that]", detail: "(general|own) [decay] [track]"}, ignore: [thing], confirm: move to general decay}
