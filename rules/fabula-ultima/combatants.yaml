title: Running a battle
aliases: [fight, combat]
source: {title: Fabula Ultima GM screen}
text: Keep each combatant's points and statuses here. The [[npc]] can start a combatant for you, and the [[battle_budget]] says how many to bring.
tables:
  affinities:
    title: What Affinities do
    source: {title: Project FU}
    text: How an [[terms/affinity]] changes damage of its [[damage_types|type]]. [[conventions/rounding|Round down]].
    name_label: Affinity
    columns:
      lost: {type: number, prefix: ×, label: HP lost}
      regained: {type: integer, default: 0, prefix: ×, label: HP regained}
    rows:
      - {id: vulnerable, name: Vulnerable, lost: 2}
      - {id: resistant, name: Resistant, lost: 1/2}
      - {id: immune, name: Immune, lost: 0}
      - {id: absorbs, name: Absorbs, lost: 0, regained: 1}
    notes:
      - {kind: supplement, credit: Project FU, text: The GM screen does not say what an Affinity does to damage.}

calculators:
  combatant_tracker:
    title: Combatant tracker
    aliases: [HP tracker, battle tracker]
    text: Follows [[terms/hit-points|HP]], [[terms/mind-points|MP]], [[crisis]] and [[status_effects|statuses]] through a battle. Enter damage as it is dealt, and the tracker applies [[affinities|Affinities]] and [[actions/guard]].
    inputs:
      event:
        type: choice
        options:
          [damage, spend-mp, gain-status, lose-status, recover-hp, recover-mp, guard, start-turn, villain-recovery, after-surrender]
        default: damage
        label: What happens
      amount:
        type: integer
        min: 0
        max: 9999
        default: 10
        label: Amount
        shown_for: {event: [damage, spend-mp, recover-hp, recover-mp]}
      damage_type: {type: row, table: damage_types, default: physical, label: Damage type, shown_for: {event: [damage]}}
      status:
        {type: row, table: status_effects, default: dazed, label: Status, shown_for: {event: [gain-status, lose-status]}}

      hp: {type: integer, min: 0, max: 99999, optional: true, empty: Full, label: HP, group: Now}
      mp: {type: integer, min: 0, max: 99999, optional: true, empty: Full, label: MP, group: Now}
      statuses: {type: list, of: row, table: status_effects, unique: true, label: Statuses, group: Now}
      guarding: {type: boolean, default: false, label: Guarding, group: Now}

      side: {type: choice, options: [enemies, party], default: enemies, label: Side, group: Combatant}
      max_hp: {type: integer, min: 1, max: 99999, default: 50, label: Maximum HP, group: Combatant}
      max_mp: {type: integer, min: 0, max: 99999, default: 45, label: Maximum MP, group: Combatant}
      dex: {type: integer, options: [6, 8, 10, 12], default: 8, prefix: d, label: Base DEX, group: Combatant}
      ins: {type: integer, options: [6, 8, 10, 12], default: 8, prefix: d, label: Base INS, group: Combatant}
      mig: {type: integer, options: [6, 8, 10, 12], default: 8, prefix: d, label: Base MIG, group: Combatant}
      wlp: {type: integer, options: [6, 8, 10, 12], default: 8, prefix: d, label: Base WLP, group: Combatant}
      defense_bonus:
        {type: integer, min: -6, max: 40, default: 0, signed: true, label: Defense over the DEX die, group: Combatant}
      magic_defense_bonus:
        {type: integer, min: -6, max: 40, default: 0, signed: true, label: Magic Defense over the INS die, group: Combatant}

      vulnerable_to: {type: list, of: row, table: damage_types, unique: true, label: Vulnerable to, group: Affinities}
      resistant_to: {type: list, of: row, table: damage_types, unique: true, label: Resistant to, group: Affinities}
      immune_to: {type: list, of: row, table: damage_types, unique: true, label: Immune to, group: Affinities}
      absorbs: {type: list, of: row, table: damage_types, unique: true, label: Absorbs, group: Affinities}
      status_immunities:
        {type: list, of: row, table: status_effects, unique: true, label: Immune to statuses, group: Affinities}

      skills:
        type: list
        of: row
        table: npc_skills
        where: {has_choice: false}
        max_items: 50
        label: Skills
        text: You are reminded of Crisis Effect, Final Act and Flying.
        group: For an NPC
      turns: {type: integer, min: 1, max: 20, default: 1, label: Turns per round, group: For an NPC}

    requires:
      - that: event != 'spend-mp' or amount <= mp_now
        input: amount
        message: "That takes {amount} MP, and they have {mp_now}."

    values:
      # The combatant before the event
      hp_now: {formula: max_hp if hp is None else hp, label: HP before}
      mp_now: {formula: max_mp if mp is None else mp, label: MP before}
      crisis_score: {formula: crisis(max_hp=max_hp).score, label: Crisis score}
      in_crisis: {formula: 0 < hp_now <= crisis_score, label: Crisis}
      at_zero: {formula: hp_now == 0, label: At 0 HP}
      suffered: {formula: "[held for held in statuses if held not in status_immunities]", label: Statuses suffered}
      current:
        label: Current dice
        formula: attribute_dice(dex=dex, ins=ins, mig=mig, wlp=wlp, statuses=suffered)
      current_dex: {formula: current.current_dex, prefix: d, label: DEX}
      current_ins: {formula: current.current_ins, prefix: d, label: INS}
      current_mig: {formula: current.current_mig, prefix: d, label: MIG}
      current_wlp: {formula: current.current_wlp, prefix: d, label: WLP}
      defense: {formula: current_dex + defense_bonus, label: DEF}
      magic_defense: {formula: current_ins + magic_defense_bonus, label: M.DEF}
      several_turns: {formula: turns if turns > 1 else 0, label: Turns per round}
      # The event
      is_damage: {formula: event == 'damage', label: Takes damage}
      vulnerable: {formula: is_damage and damage_type in vulnerable_to, label: Vulnerable to this damage}
      resistant: {formula: is_damage and (guarding or damage_type in resistant_to), label: Resistant to this damage}
      hp_lost:
        label: HP lost
        formula: 0 if not is_damage else amount if affinity is None else floor(amount * affinity.lost)
      hp_regained:
        label: HP regained
        formula: >-
          amount * affinity.regained if affinity is not None
          else amount if event == 'recover-hp'
          else crisis_score if event == 'after-surrender'
          else 0
      mp_regained:
        label: MP regained
        formula: amount if event == 'recover-mp' else ultima_uses['recovery'].mp if event == 'villain-recovery' else 0

    outputs:
      hp_after:
        label: HP after
        feeds: hp
        formula: max(0, hp_now - hp_lost) if hp_regained == 0 else max(hp_now, min(max_hp, hp_now + hp_regained))
      mp_after:
        label: MP after
        feeds: mp
        formula: mp_now - amount if event == 'spend-mp' else max(mp_now, min(max_mp, mp_now + mp_regained))
      affinity:
        label: Affinity
        empty: None
        formula: >-
          None if not is_damage
          else affinities['absorbs'] if damage_type in absorbs
          else affinities['immune'] if damage_type in immune_to
          else None if vulnerable == resistant
          else affinities['vulnerable'] if vulnerable
          else affinities['resistant']
      crisis_after: {formula: hp_after <= crisis_score, label: In Crisis after}
      enters_crisis: {formula: crisis_after and hp_now > crisis_score, label: Enters Crisis}
      statuses_after:
        label: Statuses after
        feeds: statuses
        empty: None
        formula: >-
          [] if event == 'villain-recovery'
          else [held for held in status_effects
          if (event == 'gain-status' and held == status and held not in status_immunities)
          or (held in suffered and not (event == 'lose-status' and held == status))]
      guarding_after:
        label: Guarding after
        feeds: guarding
        formula: event == 'guard' or (guarding and event != 'start-turn')

    warnings:
      - when: event == 'gain-status' and status in status_immunities
        message: "Nothing changes: they are immune to being {status.name}."
      - when: enters_crisis and hp_after > 0 and 'crisis-effect' in skills
        message: Its Crisis Effect starts.
      - when: enters_crisis and 'flying' in skills
        message: It cannot fly while in Crisis.
      - when: vulnerable and hp_lost > 0 and not crisis_after and 'flying' in skills
        message: It must land, and has no benefit from Flying until the round ends.
      - when: hp_now > 0 and hp_after == 0 and 'final-act' in skills
        message: It takes its Final Act.
      - when: hp_now > max_hp or mp_now > max_mp
        message: HP or MP is above its maximum. Check the combatant's figures.

    notes:
      - kind: assumption
        when: vulnerable and resistant and affinity is None
        text: >-
          We let Resistance and Vulnerability cancel. Project FU does so for two Affinities on one hit; our sources do
          not say that it holds for Guard.
      - kind: assumption
        when: is_damage and guarding and damage_type in resistant_to and affinity == 'resistant'
        text: Our sources do not say that two Resistances add up. We halve the damage once.
      - kind: assumption
        when: >-
          (affinity == 'absorbs' or affinity == 'immune') and (vulnerable or resistant)
          or (affinity == 'absorbs' and damage_type in immune_to)
        text: Our sources do not rank the Affinities. We put Absorption first and Immunity next.
      - kind: assumption
        when: hp_lost > hp_now or (hp_regained > 0 and hp_now + hp_regained > max_hp) or (mp_regained > 0 and mp_now + mp_regained > max_mp)
        text: The GM screen sets no bounds on HP and MP. We keep them between 0 and their maximum.
      - kind: gap
        when: hp_now > 0 and hp_after == 0
        text: The GM screen does not say what becomes of a creature at 0 HP.
      - kind: gap
        when: side == 'party' and event in ['gain-status', 'lose-status']
        text: The GM screen gives Defense and Magic Defense for NPCs only. A PC's are worked out here in the same way.

    sheet:
      noun: Combatant
      figures:
        [side, max_hp, max_mp, dex, ins, mig, wlp, defense_bonus, magic_defense_bonus, vulnerable_to, resistant_to,
         immune_to, absorbs, status_immunities, skills, turns]
      shows: [hp, mp, defense, magic_defense, current_dex, current_ins, current_mig, current_wlp]
      maxima: {hp: max_hp, mp: max_mp}
      conditions: [at_zero, in_crisis, suffered, guarding, several_turns]
      group_by: side
      asks: [amount]
      log:
        damage: Hit for {amount} {damage_type}
        spend-mp: Spent {amount} MP
        gain-status: Made {status}
        lose-status: No longer {status}
        recover-hp: Recovered {amount} HP
        recover-mp: Recovered {amount} MP
        guard: Guarded
        start-turn: Began a turn
        villain-recovery: Used Ultima Points on Recovery
        after-surrender: Recovered after surrendering
      tells: [affinity]

    examples:
      - title: A plain hit
        given: {amount: 12}
        expect: {hp_after: 38, mp_after: 45, affinity: null, crisis_after: false}
        warns: []
      - title: Down to the Crisis score
        given: {amount: 23, max_hp: 45}
        expect: {hp_after: 22, enters_crisis: true}
      - title: A flyer that is Vulnerable to bolt
        given: {amount: 11, damage_type: bolt, vulnerable_to: [bolt], skills: [flying]}
        expect: {hp_after: 28, affinity: vulnerable, crisis_after: false}
        warns: [must land]
      - title: Guarding
        given: {amount: 15, guarding: true}
        expect: {hp_after: 43, affinity: resistant, guarding_after: true}
      - title: Guarding against a Vulnerability
        given: {amount: 15, damage_type: ice, vulnerable_to: [ice], guarding: true}
        expect: {hp_after: 35, affinity: null}
      - title: Immune to poison
        given: {amount: 30, damage_type: poison, immune_to: [poison]}
        expect: {hp_after: 50, affinity: immune}
      - title: Feeding on fire
        given: {amount: 20, damage_type: fire, absorbs: [fire], hp: 35}
        expect: {hp_after: 50, affinity: absorbs}
      - title: A Final Act
        given: {amount: 20, hp: 8, skills: [final-act]}
        expect: {hp_after: 0, enters_crisis: false}
        warns: [Final Act]
      - title: Slowed while dazed
        given: {event: gain-status, status: slow, statuses: [dazed]}
        expect: {statuses_after: [dazed, slow], hp_after: 50}
      - title: Immune to being poisoned
        given: {event: gain-status, status: poisoned, status_immunities: [poisoned]}
        expect: {statuses_after: []}
        warns: [Nothing changes]
      - title: A Villain's Recovery
        given: {event: villain-recovery, mp: 10, max_mp: 100, statuses: [weak, shaken]}
        expect: {mp_after: 60, statuses_after: []}
      - title: The scene after a surrender
        given: {event: after-surrender, side: party, hp: 0, max_hp: 45}
        expect: {hp_after: 22}
      - {title: Too few MP, given: {event: spend-mp, amount: 20, mp: 15}, raises: BadInput}
