title: Classes
source: {section: "Chapter 1, Adapting Established Classes"}
text: >-
  What changes in Fantasy Craft's 12 base classes. Under [[campaign_qualities/mad-skills]], class skills are advice,
  not a limit.
notes:
  - kind: gap
    text: No class has a level table, so base attack, Defense and save bonuses are not given.
tables:
  classes:
    title: Base classes
    name_label: Class
    aliases: [Class skills, Base Class Skills]
    layout: cards
    source: {section: "Chapter 1, Adapting Established Classes and Table 1.2"}
    matrix: {column: class_skills, title: Class skills}
    columns:
      favored_attributes:
        {type: list, of: row, table: attributes, label: Favored attributes, empty: Any, backlink: Favored by}
      class_skills: {type: list, of: row, table: skills, label: Class skills, backlink: Class skill of}
      skill_points: {type: integer, label: Skill points, unit: + Guile modifier}
      morale: {type: integer, unit: + Determination modifier}
      proficiencies: {type: integer, label: Starting proficiencies, unit: + Precision modifier}
      requirements: {type: text, optional: true, backlink: Required by}
      caster:
        type: boolean
        default: false
        text: Each level in the class adds 1 to your [[undefined_terms/casting-level]].
    rows:
      - id: assassin
        name: Assassin
        aliases: [Asn]
        favored_attributes: [guile, grace]
        class_skills: [acting, athletics, deception, focus, intimidate, mischief, parley, stealth, tactics, vigilance]
        skill_points: 6
        morale: 9
        proficiencies: 4
      - id: burglar
        name: Burglar
        aliases: [Brg]
        favored_attributes: [fitness, precision]
        class_skills:
          [acrobatics, athletics, competition, deception, expertise, intimidate, mischief, parley, research, stealth,
           tactics, vigilance]
        skill_points: 8
        morale: 6
        proficiencies: 3
      - id: captain
        name: Captain
        aliases: [Cpt]
        favored_attributes: [guile, awareness, determination]
        class_skills:
          [competition, expertise, focus, intimidate, parley, profession, sense-motive, survival, tactics, vigilance]
        skill_points: 6
        morale: 9
        proficiencies: 3
      - id: courtier
        name: Courtier
        aliases: [Crt]
        favored_attributes: [guile, grace]
        class_skills:
          [acting, deception, focus, impress, intimidate, mischief, parley, research, sense-motive, vigilance]
        skill_points: 6
        morale: 9
        proficiencies: 3
      - id: explorer
        name: Explorer
        aliases: [Exp]
        favored_attributes: [guile, determination]
        class_skills:
          [acrobatics, acting, athletics, expertise, focus, mischief, parley, research, survival, vigilance]
        skill_points: 6
        morale: 9
        proficiencies: 4
      - id: keeper
        name: Keeper
        aliases: [Kep]
        favored_attributes: [precision, guile]
        class_skills:
          [acting, expertise, focus, impress, mischief, parley, profession, research, sense-motive, survival,
           tactics, vigilance]
        skill_points: 8
        morale: 6
        proficiencies: 2
      - id: lancer
        name: Lancer
        aliases: [Lnc]
        favored_attributes: [determination, fitness]
        class_skills: [athletics, competition, focus, impress, intimidate, survival, tactics, vigilance]
        skill_points: 4
        morale: 12
        proficiencies: 6
      - id: mage
        name: Mage
        aliases: [Mag]
        favored_attributes: [grace, guile, precision]
        class_skills:
          [deception, expertise, focus, impress, intimidate, parley, profession, research, sense-motive,
           survival, vigilance]
        skill_points: 8
        morale: 6
        proficiencies: 2
        requirements: The [[undefined_terms/sorcery]] campaign quality
        caster: true
        notes:
          - kind: gap
            column: class_skills
            printed: 12
            text: >-
              Table 1.2 counts one more Mage skill than it ticks, and the class lists the same 11. The twelfth is
              unknown.
      - id: priest
        name: Priest
        aliases: [Prs]
        favored_attributes: [determination]
        class_skills: [focus, impress, intimidate, profession, sense-motive, vigilance]
        skill_points: 6
        morale: 9
        proficiencies: 4
        requirements: The [[undefined_terms/miracles]] campaign quality, and an [[undefined_terms/alignment]]
        caster: true
        text: The skills of your [[undefined_terms/alignment]] are class skills too.
        notes:
          - kind: gap
            column: class_skills
            text: Alignment skills are not listed, so Table 1.2 counts the Priest's skills as “6+”.
      - id: sage
        name: Sage
        aliases: [Sag]
        class_skills:
          [competition, expertise, mischief, parley, profession, research, sense-motive, survival, tactics, vigilance]
        skill_points: 6
        morale: 9
        proficiencies: 4
      - id: scout
        name: Scout
        aliases: [Sct]
        favored_attributes: [precision, determination]
        class_skills:
          [acrobatics, athletics, competition, expertise, focus, profession, stealth, survival, tactics, vigilance]
        skill_points: 6
        morale: 9
        proficiencies: 4
      - id: soldier
        name: Soldier
        aliases: [Sol]
        favored_attributes: [fitness, precision, determination]
        class_skills: [athletics, competition, focus, intimidate, profession, survival, tactics, vigilance]
        skill_points: 4
        morale: 12
        proficiencies: 6
        text: The favored attributes need not rank in this order.
        notes:
          - kind: assumption
            column: class_skills
            printed: Parley
            text: >-
              Table 1.2 ticks [[skills/parley]] where the class lists [[skills/profession]], the next row down.
              Profession is used, since [[class_abilities/master-weaponsmith|Master Weaponsmith]] needs it.
  keywords:
    title: Keywords
    layout: cards
    text: Rules that several classes and feats share.
    columns:
      base_dc: {type: integer, optional: true, label: Highest DC, unit: + Class Level}
      cap: {type: integer, optional: true, signed: true}
    rows:
      - id: flawless
        name: Flawless
        base_dc: 20
        text: >-
          A failed check with a flawless skill still succeeds, as the lowest possible success, if you rolled no
          [[undefined_terms/error]] and the DC or opposing result is at most 20 + your
          [[undefined_terms/class-level]]. If several classes make the same skill flawless, add their levels together.
      - id: teamwork
        name: Teamwork
        cap: 4
        text: Teamwork bonuses add together, up to +4.
      - id: expert
        name: Expert
        text: >-
          With this skill, [[undefined_terms/taking-10-or-20|taking 10]] needs no doubled time, and taking 20 needs
          just 10 times the usual.
      - id: maximum-rank-benefits
        name: Maximum rank benefits
        aliases: [skill cap]
        text: >-
          Of several benefits that raise a skill's [[undefined_terms/maximum-rank|maximum rank]], use only the
          highest.
  class_abilities:
    title: Class abilities
    layout: cards
    text: Only abilities that differ from Fantasy Craft's are here.
    columns:
      character_class: {type: row, table: classes, label: Class, backlink: Abilities}
      levels: {type: list, of: integer, label: Level}
      core: {type: boolean, default: false, label: Core ability}
      flawless_skills: {type: list, of: row, table: skills, label: Flawless skills, backlink: Made flawless by}
      incomplete:
        type: boolean
        default: false
        text: The game names only what to substitute in the Fantasy Craft ability.
    rows:
      # Assassin
      - id: hand-of-death
        name: Hand of Death
        character_class: assassin
        levels: [1]
        flawless_skills: [acting, focus]
        text: Your checks with both skills are [[keywords/flawless]].
      - id: quick-on-your-feet
        name: Quick on Your Feet
        character_class: assassin
        levels: [3]
        text: >-
          Your [[skill_checks/disguise]] checks count as trained without a Disguise [[action_rules/kits|kit]]. Once a
          session, an [[skill_checks/ambush]] or Disguise check can be a free action.
      - id: assassin-expert-skill
        name: "Masks: Expert Skill"
        aliases: [Expert Skill]
        character_class: assassin
        text: >-
          Gain the [[undefined_terms/expert-skill]] feat for one Assassin class skill. Fantasy Craft calls this
          ability Expertise.
      - id: fake-it
        name: "Masks: Fake It"
        aliases: [Fake It]
        character_class: assassin
        text: >-
          +20 on [[skill_checks/disguise]], [[skill_checks/imitate]] and [[skill_checks/lie]] checks to pass as having
          a [[fields|field]], [[undefined_terms/interests|Interest]] or skill that you lack. You can only look the
          part, not do the work.
      - id: follow-my-lead
        name: "Masks: Follow My Lead"
        aliases: [Follow My Lead]
        character_class: assassin
        text: >-
          Allies who see and hear you add your [[attributes/guile]] modifier, at least +1, to
          [[skill_checks/disguise]] and [[skill_checks/imitate]] checks as a [[keywords/teamwork|teamwork bonus]].
      - id: finish-him
        name: Finish Him!
        character_class: assassin
        levels: [14]
        text: >-
          Against [[undefined_terms/special-character|special characters]], your attack and skill checks have their
          [[undefined_terms/threat|threat range]] widened by 4. An enemy you [[conditions/defeated|defeat]] cannot be
          [[ways_to_rally|rallied]] by other enemies for the rest of the scene.
        notes:
          - kind: gap
            printed: page XX
            text: The page reference for rallying was never filled in.
      # Burglar
      - id: very-very-sneaky
        name: Very, Very Sneaky
        character_class: burglar
        levels: [1]
        flawless_skills: [acrobatics, stealth]
        text: Your checks with both skills are [[keywords/flawless]].
      - id: from-the-shadows
        name: From the Shadows
        character_class: burglar
        levels: [3, 5, 7, 9, 11, 13, 15, 17, 19]
        text: At each of these levels, gain one more feat from the Basic Combat, Melee Combat or Covert group.
      - id: burglar-uncanny-dodge-i
        name: Uncanny Dodge I
        character_class: burglar
        levels: [4]
        text: >-
          Being [[undefined_terms/flat-footed]] does not cost you your attribute bonus to [[undefined_terms/defense]],
          nor any [[undefined_terms/second-attribute-bonus|second attribute bonus]].
      - id: bloody-mess
        name: "Bag of Tricks: Bloody Mess"
        aliases: [Bloody Mess]
        character_class: burglar
        text: >-
          An opponent [[undefined_terms/bleeding]] from your attack takes extra damage as each round starts: your
          [[attributes/precision]] modifier, at least 1.
      - id: burglar-expert-skill
        name: "Bag of Tricks: Expert Skill"
        aliases: [Expert Skill]
        character_class: burglar
        text: >-
          Gain the [[undefined_terms/expert-skill]] feat for one Burglar class skill. Fantasy Craft calls this ability
          Expertise.
      - id: slippery
        name: "Bag of Tricks: Slippery"
        aliases: [Slippery]
        character_class: burglar
        incomplete: true
        text: Uses [[skills/acrobatics]] instead of [[skills/focus]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: stick-close
        name: "Bag of Tricks: Stick Close and Don't Make a Sound"
        aliases: [Stick Close and Don't Make a Sound]
        character_class: burglar
        incomplete: true
        text: Uses a [[skills/stealth]] check.
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: ill-cut-you
        name: I'll Cut You!
        character_class: burglar
        incomplete: true
        text: Uses your [[attributes/precision]] modifier.
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      # Captain
      - id: take-command
        name: Take Command
        character_class: captain
        incomplete: true
        text: >-
          Uses [[skills/competition]] checks for riding, and [[skills/expertise]] checks for maneuvering, healing and
          repair.
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: watchful
        name: Watchful
        character_class: captain
        levels: [5, 9, 13, 17]
        text: +1 to your [[attributes/awareness]] score at each of these levels. It replaces Allure.
      # Courtier
      - id: with-a-word
        name: With a Word
        character_class: courtier
        levels: [1]
        flawless_skills: [impress, parley]
        text: Your checks with both skills are [[keywords/flawless]].
      - id: gifts-and-favors-iii
        name: Gifts and Favors III
        character_class: courtier
        incomplete: true
        text: Uses [[skills/profession]] checks.
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: eloquence
        name: Eloquence
        character_class: courtier
        incomplete: true
        text: Uses the lower of [[attributes/grace]] and [[attributes/guile]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: courtier-expert
        name: "Power Play: Expert"
        aliases: [Expert]
        character_class: courtier
        text: You are an [[keywords/expert]] in one Courtier class skill. Fantasy Craft calls this ability Expertise.
      - id: slanderous
        name: "Power Play: Slanderous"
        aliases: [Slanderous]
        character_class: courtier
        incomplete: true
        text: Uses your [[attributes/guile]] modifier.
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: master-plan-i
        name: Master Plan I
        character_class: courtier
        incomplete: true
        text: Uses your [[attributes/guile]] modifier, at least 2.
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      # Explorer
      - id: tomb-raider
        name: Tomb Raider
        character_class: explorer
        levels: [1]
        flawless_skills: [athletics, research]
        text: Your checks with both skills are [[keywords/flawless]].
      - id: explorer-uncanny-dodge-i
        name: Uncanny Dodge I
        character_class: explorer
        incomplete: true
        text: Uses your attribute bonus to [[undefined_terms/defense]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: rugged
        name: Rugged
        character_class: explorer
        incomplete: true
        text: Uses [[attributes/determination]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: lifeline
        name: Lifeline
        character_class: explorer
        incomplete: true
        text: Uses [[pools/morale]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      # Keeper
      - id: man-of-reason
        name: Man of Reason
        character_class: keeper
        levels: [1]
        flawless_skills: [expertise, profession]
        text: Your checks with both skills are [[keywords/flawless]].
      - id: trade-secrets
        name: Trade Secrets
        character_class: keeper
        incomplete: true
        text: Choose one of the 12 [[classes/keeper]] class skills.
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: bright-idea
        name: Bright Idea
        character_class: keeper
        incomplete: true
        text: >-
          Uses a skill check based on [[attributes/awareness]], [[attributes/determination]] or [[attributes/guile]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: crafting-recognition
        name: "The Right Tools: Crafting Recognition"
        aliases: [Crafting Recognition]
        character_class: keeper
        incomplete: true
        text: Uses a [[fields|field]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: keeper-expert
        name: "The Right Tools: Expert"
        aliases: [Expert]
        character_class: keeper
        text: You are an [[keywords/expert]] in one Keeper class skill. Fantasy Craft calls this ability Expertise.
      - id: perfectionist
        name: Perfectionist
        character_class: keeper
        levels: [6, 9, 12, 15, 18]
        text: +1 to your [[attributes/precision]] score at each of these levels. It replaces Brilliant.
      - id: instant-solution
        name: Instant Solution
        character_class: keeper
        incomplete: true
        text: Is based on [[attributes/precision]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      # Lancer
      - id: total-warrior
        name: Total Warrior
        character_class: lancer
        text: |-
          Take 1 free rank in all 8 Lancer class skills before you spend the skill points of
          [[undefined_terms/career-level]] 1.

          Boosting an [[skills/athletics]], [[skills/focus]] or [[skills/vigilance]] check with an
          [[undefined_terms/action-dice|action die]] also widens its [[undefined_terms/threat|threat range]] by 2, or
          by 4 with your last die.
        core: true
      - id: born-in-the-saddle
        name: Born in the Saddle
        character_class: lancer
        levels: [1]
        flawless_skills: [competition, intimidate]
        text: Your checks with both skills are [[keywords/flawless]].
      - id: mettle-i
        name: Mettle I
        character_class: lancer
        levels: [2]
        text: >-
          Gain the [[undefined_terms/armor-basics]] feat. Your [[keywords/maximum-rank-benefits|maximum rank]] in
          [[skills/focus]] becomes [[undefined_terms/career-level]] + 6.
      - id: mettle-ii
        name: Mettle II
        character_class: lancer
        levels: [11]
        text: >-
          Gain the [[undefined_terms/armor-mastery]] feat. Your [[keywords/maximum-rank-benefits|maximum rank]] in
          [[skills/focus]] becomes [[undefined_terms/career-level]] + 7.
      - id: mettle-iii
        name: Mettle III
        character_class: lancer
        levels: [19]
        text: >-
          Gain the [[undefined_terms/armor-supremacy]] feat. Your [[keywords/maximum-rank-benefits|maximum rank]] in
          [[skills/focus]] becomes [[undefined_terms/career-level]] + 8.
      - id: thrill-of-the-chase
        name: Thrill of the Chase
        character_class: lancer
        levels: [10, 20]
        text: >-
          Once a session, take a result of 50 on a [[skill_checks/pursuit]] check without rolling. From Level 20,
          twice a session.
      # Mage
      - id: arcane-might
        name: Arcane Might
        character_class: mage
        incomplete: true
        text: >-
          Uses whichever is highest: [[attributes/grace]], [[attributes/guile]] or [[attributes/precision]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      # Priest
      - id: perceptive
        name: "Masks of God: Perceptive"
        aliases: [Perceptive]
        character_class: priest
        incomplete: true
        text: Uses [[attributes/awareness]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: rebuke
        name: "Masks of God: Rebuke"
        aliases: [Rebuke]
        character_class: priest
        incomplete: true
        text: Uses [[skills/focus]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: saved
        name: Saved! I–II
        character_class: priest
        incomplete: true
        text: Uses [[attributes/determination]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      # Sage
      - id: take-heart
        name: Take Heart
        character_class: sage
        incomplete: true
        text: Uses [[pools/morale]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      # Scout
      - id: stalker
        name: Stalker
        character_class: scout
        levels: [1]
        flawless_skills: [survival, tactics]
        text: Your checks with both skills are [[keywords/flawless]].
      - id: scout-expert
        name: "Huntsman: Expert"
        aliases: [Expert]
        character_class: scout
        text: You are an [[keywords/expert]] in one Scout class skill. Fantasy Craft calls this ability Expertise.
      # Soldier
      - id: boot-camp
        name: Boot Camp
        character_class: soldier
        text: |-
          Take 1 free rank in all 8 Soldier class skills before you spend the skill points of
          [[undefined_terms/career-level]] 1.

          Spending an [[undefined_terms/action-dice|action die]] on an attack check, to boost it or to
          [[confirming_a_critical|confirm a critical hit]], gives you as much [[pools/fervor]] as you have starting
          action dice. Your last die gives double.
        core: true
        notes:
          - kind: assumption
            text: >-
              A [[field_rules/gaining-fields|field]] comes from paying for a first rank in [[skills/profession]], and
              this rank is free. It is taken to bring a field all the same.
      - id: master-weaponsmith
        name: "Weapon Specialist: Master Weaponsmith"
        aliases: [Master Weaponsmith]
        character_class: soldier
        incomplete: true
        text: Uses your ranks in [[skills/profession]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
      - id: one-in-a-million
        name: One in a Million
        character_class: soldier
        incomplete: true
        text: Uses a skill check based on [[attributes/determination]] or [[attributes/fitness]].
        notes:
          - kind: gap
            text: Only this change is given. The ability itself is in Fantasy Craft.
calculators:
  class_stats:
    title: Skill points, Morale and proficiencies
    aliases: [class stats]
    beside: classes
    text: Each is the [[classes|class's]] figure plus one attribute modifier, and what your Origin adds.
    notes:
      - kind: gap
        text: The game gives no Level 1 multiplier and no minimum per level.
      - kind: assumption
        when: extra_proficiency and limited_proficiencies and proficiencies == 0
        text: >-
          [[drawbacks/limited-proficiencies]] is taken off last, so it can cancel an [[benefits/extra-proficiency]].
    inputs:
      character_class: {type: row, table: classes, default: assassin, label: Class}
      guile: {type: integer, min: -10, max: 20, default: 0, label: Guile modifier, signed: true}
      determination: {type: integer, min: -10, max: 20, default: 0, label: Determination modifier, signed: true}
      precision: {type: integer, min: -10, max: 20, default: 0, label: Precision modifier, signed: true}
      educated: {type: boolean, default: false, label: Educated, group: From the Origin}
      tenacious_spirit: {type: boolean, default: false, label: Tenacious Spirit, group: From the Origin}
      extra_proficiency: {type: boolean, default: false, label: Extra Proficiency, group: From the Origin}
      limited_proficiencies: {type: boolean, default: false, label: Limited Proficiencies, group: From the Origin}
    values:
      earned_proficiencies:
        label: Proficiencies before any drawback
        formula: >-
          character_class.proficiencies + precision
          + (benefits['extra-proficiency'].proficiency_bonus if extra_proficiency else 0)
    outputs:
      skill_points:
        label: Skill points per level
        formula: character_class.skill_points + guile + (benefits['educated'].skill_point_bonus if educated else 0)
      morale:
        label: Morale per level
        formula: >-
          character_class.morale + determination
          + (benefits['tenacious-spirit'].morale_bonus if tenacious_spirit else 0)
      proficiencies:
        label: Starting proficiencies
        formula: >-
          max(0, earned_proficiencies - drawbacks['limited-proficiencies'].proficiency_penalty)
          if limited_proficiencies else earned_proficiencies
    warnings:
      - when: min(skill_points, morale, proficiencies) < 0
        message: A figure is below 0. The game sets no minimum, so the GM must.
    examples:
      - title: A dogged Soldier
        given: {character_class: soldier, guile: -1, determination: 2, precision: 1}
        expect: {skill_points: 3, morale: 14, proficiencies: 7}
      - title: A clever Mage
        given: {character_class: mage, guile: 3, determination: -1, precision: 0}
        expect: {skill_points: 11, morale: 5, proficiencies: 2}
      - title: An educated, tenacious Sage
        given: {character_class: sage, guile: 1, educated: true, tenacious_spirit: true, extra_proficiency: true}
        expect: {skill_points: 8, morale: 10, proficiencies: 5}
      - title: An Unborn Mage, Precision −1
        given: {character_class: mage, precision: -1, limited_proficiencies: true}
        expect: {proficiencies: 0}
        warns: []
      - title: An Unborn Mage, Precision +1
        given: {character_class: mage, precision: 1, limited_proficiencies: true}
        expect: {proficiencies: 1}
  flawless_check:
    title: Flawless check
    beside: keywords
    text: You failed a check with a [[keywords/flawless]] skill. Does it succeed anyway?
    inputs:
      class_levels:
        type: integer
        min: 1
        max: 40
        default: 1
        label: Class Levels
        text: Count every class that makes this skill flawless.
      dc: {type: integer, min: 0, max: 100, default: 20, label: DC or opposing result}
      rolled_error: {type: boolean, default: false, label: Rolled an error}
    values:
      base_dc: {formula: "keywords['flawless'].base_dc", label: DC covered before levels}
    outputs:
      succeeds: {formula: dc <= highest_dc and not rolled_error, label: Succeeds anyway}
      highest_dc:
        label: Highest DC covered
        formula: class_levels + (0 if base_dc is None else base_dc)
    examples:
      - {title: Level 5 against DC 25, given: {class_levels: 5, dc: 25}, expect: {succeeds: true, highest_dc: 25}}
      - {title: Level 5 against DC 26, given: {class_levels: 5, dc: 26}, expect: {succeeds: false}}
      - {title: An error, given: {class_levels: 5, dc: 15, rolled_error: true}, expect: {succeeds: false}}
  teamwork:
    title: Teamwork bonus
    beside: keywords
    text: Adds up [[keywords/teamwork]] bonuses and applies the cap.
    inputs:
      bonuses: {type: list, of: integer, min: 0, max: 20, max_items: 12, default: [1], label: Teamwork bonuses}
    values:
      cap: {formula: "keywords['teamwork'].cap", label: Teamwork cap, signed: true}
      offered: {formula: sum(bonuses), label: Bonuses added up, signed: true}
    outputs:
      bonus:
        label: Bonus that applies
        signed: true
        formula: offered if cap is None else min(offered, cap)
      wasted: {formula: offered - bonus, label: Lost to the cap}
    examples:
      - {title: Three helpers, given: {bonuses: [1, 1, 1]}, expect: {bonus: 3, wasted: 0}}
      - {title: Two special characters, given: {bonuses: [3, 3]}, expect: {bonus: 4, wasted: 2}}
