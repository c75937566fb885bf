# Accord, Tinges, powers and pactstones.

rules:
  accord: "[(point|points) of] accord"
  some: "({amount:number}|a|an|another)"
  gains: (gain|gains|gained|get|gets|got|earn|earns|receive|receives|take|takes)
  points: "(power point|power points|pp)"
  stone: "(a|the) (pactstone|pact stone|packed stone|stone|stones)"
  price: "({wounds:number} (wound|wounds) [and {accord:number} <accord>]|{accord:number} <accord> [and {wounds:number} (wound|wounds)])"
  road: "[{who+} <each>] (<calls> [a|an|the] open road [check|roll]|(travel|travels|walk|walks|spend a day on|spends a day on) the open road [for a day])"

lists:
  escape: {death: [death, dying], injury: [injury], botch: [botch, critical failure]}

commands:
  - do: spend_accord
    say: ["[{who+} <each>] (lose|loses|lost|spend|spends) [<some>] <accord> [at once] [<draws>]"]
  - do: fail_fear
    say: ["[{who+} <each>] (fail|fails|failed) [a|the|<their>] fear [check|roll|test] [<draws>]"]
  - do: fail_accord_check
    say: ["[{who+} <each>] (fail|fails|failed) [an|the|<their>] accord (check|roll|test) [<draws>]"]
  - do: regain_accord
    say: ["[{who+} <each>] (<gains>|regain|regains|recover|recovers) <some> <accord> [back]", "give {who+} <some> <accord> [back]"]
  - do: good_deed
    say: ["{who+} (do|does|did) a good deed", "good deed (for|by) {who+}"]
  - do: correct_accord
    say: ["<set> [{who+}] accord (to|at) {value:number}", "{who} accord <becomes> {value:number}", "{who+} (is|am|are) at accord {value:number}"]
  - do: set_starting_accord
    say: ["<set> [{who+}] (starting|maximum|max) accord (to|at) {value:number}"]
  - do: pass_moons
    say: ["<some> [lunar] (cycle|cycles|moon|moons|month|months) (pass|passes|go by|goes by) [without loss]"]
  - do: full_moon
    say: ["(it [is] [the|a] full moon|[the] full moon [rises|comes|arrives]|the moon is full)"]
  - do: turn_of_season
    say: ["(it [is] the (equinox|solstice)|[the|an|a] (equinox|solstice) (passes|comes|arrives|goes by))"]
  - do: give_tinge
    say: ["{who} (<gains>|grow|grows) [the|a] [tinge] {tinge} [tinge]"]
  - do: give_tinge
    with: {kept: true}
    say: ["{who} (<gains>|has|have) [the|a] [tinge] {tinge} [tinge] (for good|permanently)"]
  - do: remove_tinge
    say: ["{who} (lose|loses|shed|sheds) [<their>] [tinge] {tinge} [tinge]"]

  - do: attempt
    with: {trigger: open-road}
    say: ["<road> [with {companions:number} (companion|companions|others|friends)]"]
  - do: attempt
    with: {trigger: open-road, companions: 0}
    say: ["<road> (alone|with no companions)"]
  - do: attempt
    with: {trigger: pactstone}
    say:
      - "[{who}] (spend|spends) <price> (at|on) <stone> [with {skill}]"
      - "[{who}] (draw|draws) (on|upon|from) <stone> [with {skill}] [[and] (spending|spend|spends) <price>]"
  - do: attempt
    with: {trigger: cast}
    say: ["[{who}] (cast|casts|activate|activates) {power} [(on|at) {target:sheet}] [for {points:number} (<points>|point|points)] <at> [{situation}]"]
  - do: attempt
    with: {trigger: pray}
    say: ["[{who}] (pray|prays) (at|to) the [secret] shrine"]
  - do: attempt
    with: {trigger: glamour}
    say: ["[{who}] (use|uses) [<their>] glamour"]
  - do: attempt
    with: {trigger: regenerate}
    say: ["{who} (regenerate|regenerates)"]
  - do: attempt
    with: {trigger: venom-touch}
    say: ["[{who}] (touch|touches) {target:sheet} with [<their>] (warning paws|venom)"]
  - do: backlash
    say: ["{who} (suffer|suffers|trigger|triggers|gets|takes) [a] backlash", "backlash (for|on) {who}"]
  - do: learn_powers
    say: ["[{who}] (learn|learns|know|knows) [the (power|powers)] {powers+:power}"]
  - do: learn_power
    say: ["[{who}] (learn|learns) the power {power:name}"]
  - do: forget_power
    say: ["{who} (forget|forgets) [the power] {power}"]
  - do: change_points
    say: ["[{who+} <each>] (<gains>|regain|regains|recover|recovers) ({amount:number}|all [of] [<their>]) <points> [back]"]
  - do: change_points
    with: {sign: -1}
    say: ["[{who+} <each>] (spend|spends|lose|loses) {amount:number} <points>"]

  - do: nine_lives
    say: ["[{who}] (spend|spends|use|uses) (a life|1 of <their> [9] lives) [(to escape|on|for|to avoid) [the|that] {escape}]", "[{who}] (use|uses) 9 lives (to escape|on|for|to avoid) [the|that] {escape}"]
  - do: drink
    say: ["[{who+} <each>] (drink|drinks|down|downs) [<some> (shot|shots) of|a|some] (snakebite|snake bite)"]
  - do: sober_up
    say: ["{who+} (sober|sobers) up"]
  - do: consult_cabinet
    say: ["[{who}] (consult|consults|ask|asks) <their> (umbral cabinet|cabinet|ghosts)"]
  - do: shoot_blood
    say: ["[{who}] ((shoot|shoots|squirt|squirts) blood [(from|out of) <their> eyes]|(use|uses) [<their>] blood eyes)"]
