"""A New Pie's damage tracker, against a plain reading of Chapter 5 and of the tracker's notes, over whole fights."""

from collections import Counter
from dataclasses import asdict, dataclass
from math import ceil
from random import Random

GRADES = {"lethal": "injured", "stress": "shaken", "subdual": "exhausted"}
OTHER_EVENTS = [
    *("heal", "refresh", "gain-fervor", "gain-condition", "take-action"),
    *("stabilize", "battlefield-rally", "regroup", "end-scene", "sleep"),
]


@dataclass
class Character:
    kind: str
    maximum_morale: int
    maximum_health: int
    morale: int
    health: int
    level: int
    determination: int
    fortitude: int
    tough: bool
    tough_grades: int
    true_grit: bool
    no_pain: bool
    burden_of_ages: bool
    construct: bool
    exhausted: int
    injured: int
    shaken: int
    fervor: int = 0
    morale_reduction: int = 0
    desperation_dice: int = 0
    flat_footed: bool = False
    sprawled: bool = False
    desperate: bool = False
    desperation_used: bool = False
    no_pain_used: bool = False
    defeated: bool = False

    @property
    def morale_limit(self):
        return self.maximum_morale - self.morale_reduction

    def lower_maximum(self, points):
        self.morale_reduction = min(self.maximum_morale, self.morale_reduction + points)

    def gain_grade(self, condition):
        if self.no_pain and not self.no_pain_used:
            self.no_pain_used = True
            return
        setattr(self, condition, min(5, getattr(self, condition) + 1))
        if getattr(self, condition) == 5:
            self.defeated = True

    def suffer(self, damage, damage_type, confirmed):
        had_morale = self.morale > 0
        for pool in ("fervor", "morale", "health"):
            taken = min(damage, getattr(self, pool))
            setattr(self, pool, getattr(self, pool) - taken)
            damage -= taken
        if confirmed or (had_morale and self.morale == 0):
            self.gain_grade(GRADES[damage_type])
            self.flat_footed |= damage_type == "stress"
            self.sprawled |= damage_type == "subdual"
            if self.kind == "standard" and self.tough and self.tough_grades:
                self.tough_grades -= 1
            elif self.kind != "special":
                self.defeated = True
        if self.health == 0 or self.kind == "mook":
            self.defeated = True

    def damage_would_defeat(self, damage, damage_type, confirmed):
        """A confirmed critical's effect is not the damage's doing."""
        trial = Character(**asdict(self))
        trial.suffer(damage, damage_type, confirmed=False)
        return trial.health == 0 if confirmed else trial.defeated

    def hit(self, event):
        damage, how = event["damage"], (event["damage_type"], event["confirmed_critical"])
        if self.construct and event["damage_type"] == "stress":
            damage = ceil(damage / 2)
        had_morale = self.morale > 0
        may_resist = self.true_grit and not self.defeated and self.kind != "mook"
        if may_resist and self.damage_would_defeat(damage, *how) and event["grit_roll"] % 2 == 0:
            self.suffer(1, *how)
            self.lower_maximum(max(damage, self.level))
            self.morale = min(self.morale, self.morale_limit)
        else:
            self.suffer(damage, *how)
        if self.kind == "special" and had_morale and self.morale == 0 and not self.desperation_used:
            self.desperate = self.desperation_used = True
            self.desperation_dice += 2 if event["dramatic_scene"] else 1

    def recover(self, morale, health):
        if self.burden_of_ages:
            morale = ceil(morale / 2)
        self.morale = min(self.morale_limit, self.morale + morale)
        self.health = min(self.maximum_health, self.health + health)
        if self.morale > self.determination or 0 < self.morale == self.morale_limit:
            self.desperate = False

    def rally(self, event):
        if event["event"] == "regroup":
            self.morale_reduction = max(self.morale_reduction, self.maximum_morale // 2)
            self.recover(self.morale_limit, event["regroup_health"])
        elif event["event"] == "stabilize":
            self.morale = self.health = 0
            self.lower_maximum(self.level)
            self.recover(event["ranks"], 1)
        else:
            self.morale = self.health = 0
            self.lower_maximum(event["rally_reduction"])
            self.recover(event["morale_restored"], event["health_restored"])
        self.defeated = self.health == 0
        self.desperation_used = False

    def end_scene(self):
        for condition in GRADES.values():
            setattr(self, condition, getattr(self, condition) // 2)
        self.fervor = self.morale_reduction = self.desperation_dice = 0
        self.desperation_used = self.no_pain_used = self.flat_footed = self.sprawled = False

    def undergo(self, event):
        match event["event"]:
            case "hit":
                self.hit(event)
            case "heal":
                self.recover(event["morale_restored"], event["health_restored"])
            case "refresh" if not self.injured and not self.defeated:
                bonus = self.level if event["action_die"] else 0
                self.recover(self.fortitude + ceil(self.determination / 2) + bonus, 0)
                self.flat_footed = False
            case "gain-fervor":
                self.fervor = max(self.fervor, event["fervor_gained"])
            case "gain-condition":
                self.gain_grade(event["condition"])
            case "take-action" if not self.defeated:
                self.flat_footed = False
            case "stabilize" | "battlefield-rally" | "regroup" if self.defeated:
                self.rally(event)
            case "end-scene":
                self.end_scene()
            case "sleep":
                for condition in GRADES.values():
                    setattr(self, condition, max(0, getattr(self, condition) - 1))


def random_character(rng):
    morale, health = rng.randint(1, 40), rng.randint(1, 20)
    return Character(
        kind=rng.choice(["special", "special", "special", "standard", "standard", "mook"]),
        maximum_morale=morale,
        maximum_health=health,
        morale=morale,
        health=health,
        level=rng.randint(1, 12),
        determination=rng.randint(6, 18),
        fortitude=rng.randint(0, 6),
        tough_grades=rng.randint(0, 3),
        **{name: rng.random() < 0.5 for name in ("tough", "true_grit", "no_pain", "burden_of_ages", "construct")},
        **{condition: rng.choice([0, 0, 2, 4]) for condition in GRADES.values()},
    )


def random_event(rng):
    return {
        "event": "hit" if rng.random() < 0.4 else rng.choice(OTHER_EVENTS),
        "damage": rng.choice([rng.randint(0, 8), rng.randint(0, 45)]),
        "damage_type": rng.choice(list(GRADES)),
        "condition": rng.choice(list(GRADES.values())),
        "regroup_health": rng.randint(1, 6),
        **{name: rng.random() < 0.25 for name in ("confirmed_critical", "dramatic_scene", "action_die")},
        **{name: rng.randint(0, 14) for name in ("morale_restored", "fervor_gained", "ranks", "rally_reduction")},
        "health_restored": rng.randint(0, 4),
    }


def test_fights_go_as_the_chapter_says(pie, apply):
    rng, met = Random(1), Counter()
    for _ in range(400):
        character = random_character(rng)
        for _ in range(20):
            before, event = asdict(character), random_event(rng)
            if character.true_grit and event["event"] == "hit":
                event["grit_roll"] = rng.randint(1, 20)
            character.undergo(event)
            assert apply(pie, "damage_tracker", before, event) == asdict(character), (before, event)
            met["True Grit"] += event["event"] == "hit" and character.morale_reduction > before["morale_reduction"]
            met["No Pain"] += character.no_pain_used and not before["no_pain_used"]
            met["Tough"] += character.tough_grades < before["tough_grades"]
            met["rally"] += before["defeated"] and not character.defeated
    assert min(met.values()) > 50, met


def test_the_sheet_shows_the_lowered_maximum_and_what_the_grades_cost(pie):
    figures = {"maximum_morale": 25, "morale_reduction": 12, "morale": 3, "exhausted": 2, "injured": 1, "shaken": 3}
    state = pie.meta.calculators["damage_tracker"].sheet.state(figures)
    assert state.maxima == {"morale": 13, "health": 10}
    assert [state.values[name] for name in ("speed_change", "save_change", "attack_change")] == [-10, -1, -3]
