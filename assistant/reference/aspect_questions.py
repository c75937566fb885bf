"""Example questions for each aspect of a derived fact. They are model-written."""

from assistant.engine.aspects import Aspect

_QUESTIONS = {
    Aspect.SUMMARY: "what does {} do|how does {} work|what is {}|what does {} give me"
    "|what is the downside of {}|what is the wording of {}|what is the effect of {}"
    "|what does the {} move do|what does the {} tag do on a weapon|describe {}"
    "|what are the numbers for {}|{} stats",
    Aspect.USE: "when do I use {}|what is {} for|what triggers {}|when does {} apply",
    Aspect.ROLL: "what do I roll for {}|which stat does {} use|what do I add to a {} roll"
    "|which skill is {} based on|what is the modifier for {}",
    Aspect.RANGE: "what range is {}|how close do I have to be for {}"
    "|can I use {} at far range|does {} work at close range|how far does {} reach",
    Aspect.COST: "what does {} cost|do I have to mark anything for {}|is {} free"
    "|what do I pay to use {}|how much exhaustion is {}",
    Aspect.REQUIREMENT: "what do I need for {}|what are the requirements for {}"
    "|can anyone use {}|who can take {}|what rank is {}|what reputation does {} need"
    "|does {} need a special weapon",
    Aspect.STRONG: "what happens on a 10+ with {}|what do I get on a 10+ for {}"
    "|how many do I pick on a 10+ for {}|how much hold on a 10+ for {}"
    "|how many questions on a 10+ for {}",
    Aspect.WEAK: "what happens on a 7-9 with {}|what goes wrong on a 7-9 for {}"
    "|how many options do I pick on a 7-9 for {}|how much hold on a 7-9 for {}"
    "|how many questions on a 7-9 for {}",
    Aspect.MISS: "what happens on a miss with {}|what is the worst that can happen on {}",
    Aspect.OPTIONS: "what are the options for {}|which questions can I ask with {}"
    "|what can I pick from with {}|what can I spend hold on for {}",
    Aspect.RISKS: "what are the risks of {}|what can go wrong with {}",
    Aspect.DURATION: "how long does {} take|does {} use my action|how much time is {}",
    Aspect.PRICE: "how much does {} cost|what is {} worth|how much Value is {}|can I buy {}",
    Aspect.LOAD: "how heavy is {}|how much Load is {}|what does {} weigh",
    Aspect.BOXES: "how many boxes does {} have|how much wear can {} take|how tough is {}"
    "|how much injury or morale does {} have|how much does {} soak"
    "|how many hits can {} survive",
    Aspect.HARM: "how much harm does {} deal|how hard does {} hit|what is the attack of {}",
    Aspect.TAGS: "what tags does {} have|what is special about {}",
    Aspect.STATS: "what stats does {} start with|what are the stats of {}"
    "|what is the best stat of {}"
    "|how much Might, Charm, Cunning, Finesse or Luck does {} have",
    Aspect.MOVES: "what moves does {} get|which moves can {} pick from",
    Aspect.FEATS: "what roguish feats does {} start with|how many feats does {} get",
    Aspect.SKILLS: "what weapon skills go with {}|which weapon moves can {} do",
    Aspect.NATURES: "what natures can {} pick|what is the nature of {}",
    Aspect.DRIVES: "what drives can {} pick|what are the drives of {}",
    Aspect.CONNECTIONS: "what connections does {} have",
    Aspect.EQUIPMENT: "how much Value does {} start with|what starting equipment does {} get",
    Aspect.PLAYBOOKS: "which playbook has {}|which playbook is {} from",
    Aspect.ITEMS: "which weapons have {}|what equipment comes with {}",
    Aspect.CARD: "which card gives {}|what do I draw for {}",
    Aspect.BACKLASH: "what is the backlash for {}|what happens when {} goes wrong",
}


def build_aspect_questions(aspect: Aspect, name: str) -> tuple[str, ...]:
    """Return questions about `aspect` of the entry called `name`, the most typical first."""
    return tuple(question.format(name) for question in _QUESTIONS[aspect].split("|"))
