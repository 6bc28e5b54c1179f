title: Defeat and rallying
source: {section: "Chapter 5, Rallying"}
text: >-
  Defeat takes the place of death for most bad outcomes. A rally brings a [[conditions/defeated]] character back into
  play.
tables:
  defeat_rules:
    title: Defeat
    layout: cards
    source: {section: "Chapter 5, Defeated, Not Dead?"}
    rows:
      - id: defeat
        name: What defeat means
        text: >-
          At 0 [[pools/health]] you are [[conditions/defeated]]. A [[npc_rules|standard NPC]] is subdued or dead, as
          the attacker pleases. A [[undefined_terms/special-character|special NPC]] can fight no more, and may be
          dead. A player character is only out of the story for a time; friendly NPCs have no such safety.
      - id: wipe
        name: Party wipe
        aliases: [wipe, TPK]
        text: >-
          When the whole party is defeated, it lives with what follows: villains go unopposed, key allies die, and
          goals may slip out of reach. The GM can [[rally_interference|spend dice to make it worse]].
  ways_to_rally:
    title: Ways to rally
    layout: cards
    rows:
      - id: battlefield-rally
        name: Battlefield rally
        text: >-
          Some spells and abilities put a character straight back into play. Each says how much [[pools/health]] and
          [[pools/morale]] it restores, and many lower maximum Morale for the rest of the scene. The one in this
          game is a critical success to [[stabilize_conditions/defeated|Stabilize]].
      - id: regroup
        name: Regroup
        text: |-
          When every undefeated party member is clear of combat and of dangerous surroundings, they can rally the
          other player characters and any NPCs still alive, who [[rally_recovery/regroup|recover]] 1d6
          [[pools/health]]. For the rest of the scene their maximum [[pools/morale]] is halved, rounding up, and they
          come back with that much.

          After a [[defeat_rules/wipe|wipe]], the GM can let the party regroup where it fell and see the consequences.
          Play then usually resumes 1 hour after the last surviving enemy leaves.
      - id: fall-back
        name: Fall Back!
        text: >-
          With every player character and ally defeated, the party must fall back to its [[rally_points|rally point]].
          Before that, the undefeated players can agree unanimously to give up the fight and retreat there. Play
          resumes once all have had time to straggle in.
        notes:
          - kind: gap
            text: The game does not say how much Health or Morale the party has after falling back.
  rally_recovery:
    title: Recovery on regrouping
    name_label: Rally
    columns:
      health: {type: dice, label: Health recovered}
      morale_share: {type: number, label: Maximum Morale, prefix: ×}
    rows:
      - id: regroup
        name: After regrouping
        health: 1d6
        morale_share: 1/2
        text: The lowered maximum rounds up and lasts for the rest of the scene. You recover that much [[pools/morale]].
  rally_points:
    title: Rally points
    name_label: Rally point
    source: {section: "Chapter 5, Rallying; Chapter 7, Interfering with Rallying"}
    text: >-
      The players pick one ahead of time, unanimously. If they have none at a [[defeat_rules/wipe|wipe]], the GM
      picks, and it counts as proposed.
    columns:
      modifier: {type: integer, label: GM's dice, signed: true}
      minimum: {type: integer, optional: true, label: Fewest dice, text: The modifier takes the price no lower.}
    rows:
      - id: secure
        name: Secure location
        modifier: +1
        text: A safe house made ready, say, or a friendly town.
      - id: present
        name: Present location
        modifier: 0
        text: Where the party is, such as its camp, if nothing directly threatens it.
        notes:
          - kind: gap
            column: modifier
            text: No modifier is given for the present location, so none is applied.
      - id: proposed
        name: Proposed location
        modifier: -2
        minimum: 1
        text: A place unlikely to be directly threatened, that the slowest player character can reach in 1 day.
  rally_setbacks:
    title: What the GM's dice buy
    name_label: Setback
    source: {section: "Chapter 7, Interfering with Rallying"}
    notes:
      - kind: gap
        text: >-
          Only prices are given: not how long a delay lasts, how much is lost, or how far Morale drops.
    columns:
      cost: {type: integer, label: Action dice}
      per_character: {type: boolean, default: false, label: Per character}
    rows:
      - {id: brief-delay, name: Brief delay, cost: 1}
      - {id: harrowing-trek, name: Harrowing trek, cost: 1, text: "Maximum [[pools/morale]] drops further."}
      - {id: minor-loss, name: Minor loss, cost: 1, text: "[[undefined_terms/prudence]] drops."}
      - {id: injury, name: Injury, cost: 1, text: "From the [[undefined_terms/table-of-ouch]]."}
      - {id: long-delay, name: Long delay, cost: 2}
      - {id: major-loss, name: Major loss, cost: 3, text: Gear is destroyed.}
      - {id: capture, name: Capture, cost: 1, per_character: true, text: The enemy takes the character prisoner.}
calculators:
  rally_interference:
    title: Interfering with a rally
    source: {section: "Chapter 7, Interfering with Rallying"}
    text: >-
      The [[undefined_terms/action-dice|action dice]] that the GM pays to trouble a party as it
      [[ways_to_rally/fall-back|falls back]].
    inputs:
      rally_point:
        {type: row, table: rally_points, default: proposed, label: Rally point, text: Proposed if none was agreed.}
      setbacks: {type: list, of: row, table: rally_setbacks, where: {per_character: false}, max_items: 12}
      captured: {type: integer, min: 0, max: 12, default: 0, label: Characters captured}
    values:
      price:
        label: Price before the rally point
        formula: >-
          sum(setback.cost for setback in setbacks)
          + (captured * rally_setbacks['capture'].cost if captured > 0 else 0)
    outputs:
      action_dice:
        label: Action dice to spend
        formula: >-
          0 if price == 0
          else max(price + rally_point.modifier, 0 if rally_point.minimum is None else rally_point.minimum)
    examples:
      - title: A hard road to a safe house
        given: {rally_point: secure, setbacks: [long-delay, major-loss]}
        expect: {action_dice: 6}
      - title: Two taken at camp
        given: {rally_point: present, setbacks: [injury], captured: 2}
        expect: {action_dice: 3}
      - {title: No rally point agreed, given: {setbacks: [brief-delay, minor-loss]}, expect: {action_dice: 1}}
      - {title: No interference, given: {rally_point: secure}, expect: {action_dice: 0}}
