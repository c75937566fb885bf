# The rarer intents of every game with pools. ../../common/bindings.yaml has the format.

bindings:
  set_maximum: [{do: set_pool_maximum, roles: {amount: "{value:number}", thing: "{pool}"}, ignore: [old], confirm: a maximum of}]
  ask_house_rules: [{do: read_house_rules, ignore: [who, thing], confirm: read the house rules}]
  house_rule_forget: [{do: forget_house_rule, roles: {thing: "{label:house-rule}"}, ignore: [who], confirm: forget the house rule}]
