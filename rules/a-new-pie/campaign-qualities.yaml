title: Campaign qualities
source: {section: Introduction}
text: >-
  Each quality replaces one part of Fantasy Craft, whose engine is called Mastercraft. The game's character options
  rely on them.
tables:
  campaign_qualities:
    title: The five qualities
    layout: cards
    notes:
      - kind: erratum
        printed: three
        text: >-
          The introduction miscounts the qualities: it goes on to describe five.
    rows:
      - id: big-damn-heroes
        name: Big Damn Heroes
        text: >-
          Player characters can be [[conditions/defeated]], but they do not die unless their player makes a
          [[play_rules/fatal-decision|fatal decision]].
      - id: mad-skills
        name: Mad Skills
        source: {section: "Introduction; Chapter 2, Mad Skills"}
        text: |-
          Skill points buy any standard [[skills|skill]], on your class's list or not, and
          [[undefined_terms/origin-skills]] are gone. FX skills such as [[undefined_terms/spellcasting]], and others
          in the style of Chapter 3, must still be
          unlocked as usual.

          Class skill lists remain as advice for new players, and some [[class_abilities|class abilities]] refer to
          them.
      - id: new-pie
        name: New Pie
        text: >-
          Six new [[attributes|attributes]] and 18 [[skills|skills]] replace Mastercraft's. They are meant for modern
          and futuristic heroes.
      - id: one-track-damage
        name: One Track Damage
        aliases: [Wounds/Vitality]
        text: >-
          [[pools/health]] and [[pools/morale]] replace Wounds and Vitality, and lethal, stress and subdual damage all
          come off the same points. [[critical_effects|Critical hits]] are reworked to be more random, and so that the
          GM can spend [[undefined_terms/action-dice|action dice]] on them freely.
      - id: origins-assemble
        name: Origins, Assemble!
        text: >-
          Adds new Origin [[benefits|benefits]], fewer and weightier, and rules to [[origin|build your own Origin]].
          Most Fantasy Craft Origins still work. A [[undefined_terms/specialty]] no longer fixes one of your Level 1
          feats.
  play_rules:
    title: Starting out and staying alive
    layout: cards
    source: {section: "Chapter 1, 1st Level?"}
    rows:
      - id: starting-feats
        name: Starting feats
        aliases: [Level 1 feats]
        text: At Level 1 you choose 2 [[feats|feats]]. Neither comes from your [[undefined_terms/specialty]].
      - id: starting-skills
        name: Starting skills
        text: >-
          Put skill points into any standard [[skills|skill]], with no penalty or limit for those outside your class.
          If in doubt, follow your [[classes|class's]] list.
      - id: fatal-decision
        name: Fatal decision
        aliases: [death, certain death]
        source: {section: "Chapter 7, Big Damn Heroes: Here's the Deal"}
        text: |-
          Under [[campaign_qualities/big-damn-heroes]], nothing the GM sets in motion kills a player character; at
          worst it leaves them [[conditions/defeated]]. A player can still choose death.

          When a declared action is sure to kill, the GM must say plainly that it is a fatal decision. If the player
          goes ahead, the character dies, and no combat need be played.

          The GM has wide latitude over what is fatal, and players may always ask. A warning of certain defeat is no
          warning of death: the party is free to walk into a fight that it will lose.
