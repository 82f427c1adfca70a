"""Holds a merged map against what is expected. The file does not say which thing is which, so it passes if there is
any way to pair its things with the expected ones under which every fact is right."""
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from collisions import topic
from expectation import COPY, Expectation
from model import LAYERS, PARENT, Key, World, link_of

Pairing = dict[str, str]  # From the result's things to the expected ones.
MOST_PAIRINGS = 2000


class Fault(NamedTuple):
    kind: str
    details: str


class Comparison:
    def __init__(self, expectation: Expectation, result: World) -> None:
        self.expectation, self.result = expectation, result
        self.wrong = {(found, uid): self.wrong_facts(found, uid) for found in result.things
                      for uid in expectation.things if self.may_be(found, uid)}

    def may_be(self, found: str, uid: str) -> bool:
        """What the base had keeps its id, and nothing else takes that id."""
        base, kind = self.expectation.base, self.result.things[found].kind
        if kind != self.expectation.things[uid].kind:
            return False
        if kind in ("map", "tileset"):
            return found == uid
        if not base.dialect.has_ids(kind) or uid.endswith(COPY):
            return True
        if uid in base.things:
            return self.result.ids[found] == base.ids[uid]
        return self.result.ids[found] >= (base.next_layer if kind in LAYERS else base.next_object)

    def wrong_facts(self, found: str, uid: str) -> list[Key]:
        """Leaves out what depends on the pairing: the parent, and where links lead."""
        facts, allowed, frame = self.result.facts(found), self.expectation.things[uid].allowed, self.result.frame
        wrong = []
        for key in facts | allowed:
            value, values = facts.get(key), allowed.get(key, [None])
            if value in values or key == PARENT:
                continue
            is_link = link_of(key, value) is not None and any(link_of(key, each) for each in values)
            is_cut_off = key[0] == "cell" and not self.result.dialect.infinite and not frame.holds(*key[1:])
            if not is_link and not is_cut_off:
                wrong.append(key)
        return wrong

    def has_right_parent(self, found: str, uid: str, pairing: Pairing) -> bool:
        expected, parent = self.expectation.things[uid], self.result.parent(found)
        return expected.anywhere or pairing.get(parent, parent) in expected.allowed.get(PARENT, [""])

    def exact_pairings(self) -> Iterator[Pairing]:
        options: dict[str, list[str]] = {found: [] for found in self.result.things}
        for (found, uid), keys in self.wrong.items():
            options[found] += [] if keys else [uid]
        order = list(options)

        def extend(pairing: Pairing) -> Iterator[Pairing]:
            if len(pairing) == len(order):
                yield pairing
                return
            found = order[len(pairing)]
            for uid in options[found]:
                if uid not in pairing.values() and self.has_right_parent(found, uid, pairing):
                    yield from extend(pairing | {found: uid})

        def leaves_out_nothing(pairing: Pairing) -> bool:
            return required <= set(pairing.values())

        required = {uid for uid, thing in self.expectation.things.items() if thing.required}
        possible = all(options.values()) and required <= {uid for uids in options.values() for uid in uids}
        return filter(leaves_out_nothing, extend({})) if possible else iter(())

    def nearest_pairing(self) -> Pairing:
        pairing: Pairing = {}
        things = self.expectation.things
        for found, uid in sorted(self.wrong, key=lambda pair: (len(self.wrong[pair]), not things[pair[1]].required)):
            if found not in pairing and uid not in pairing.values():
                pairing[found] = uid
        return pairing

    def fact_fault(self, uid: str, key: Key, value: Any) -> Fault:
        expectation = self.expectation
        expected = expectation.things[uid]
        values = expected.allowed.get(key, [None])
        changed = any(key in side.changed.get(uid, []) for side in (expectation.winner, expectation.loser))
        how = ("an untouched fact changed" if not changed else
               "a change is lost" if value == expectation.base.facts(uid).get(key) else "a change is garbled")
        what = "link" if link_of(key, values[0]) else topic(key, value, *values)[0]
        return Fault(f"{how}: {what} of {expected.kind}",
                     f"{key} of {uid} is {value!r}, not {' or '.join(map(repr, values))}")

    def faults_under(self, pairing: Pairing) -> list[Fault]:
        result, things = self.result, self.expectation.things
        paired = {uid: found for found, uid in pairing.items()}
        faults = [Fault(f"missing: {thing.kind}", uid) for uid, thing in things.items()
                  if thing.required and uid not in paired]
        faults += [Fault(f"left over: {thing.kind}", f"{result.label(found)} with {thing.facts}")
                   for found, thing in result.things.items() if found not in pairing]
        objects = {result.ids.get(found): pairing.get(found, found) for found in result.of("object")}
        for found, uid in pairing.items():
            facts = result.facts(found)
            faults += [self.fact_fault(uid, key, facts.get(key)) for key in self.wrong[found, uid]]
            if not self.has_right_parent(found, uid, pairing):
                faults.append(self.fact_fault(uid, PARENT, pairing.get(facts[PARENT], facts[PARENT])))
            for key, value in facts.items():
                if link_of(key, value) is not None and key not in self.wrong[found, uid]:
                    target = objects.get(value[1])
                    wanted = [link_of(key, each) for each in things[uid].allowed[key] if each]
                    # A link to what is gone leads nowhere.
                    if not (target.removesuffix(COPY) in wanted if target else set(wanted) - paired.keys()):
                        faults.append(self.fact_fault(uid, key, ("object", target or f"nothing, id {value[1]}")))
        families = {pairing.get(parent, parent): [pairing.get(child) for child in children]
                    for parent, children in result.families().items()}
        for parent, pairs in self.expectation.order:
            siblings = families.get(parent, [])
            if all(a in siblings and b in siblings and siblings.index(a) > siblings.index(b) for a, b in pairs):
                first, second = pairs[0]
                kind = "layer" if things[first].kind in LAYERS else things[first].kind
                faults.append(Fault(f"wrong order: {kind}", f"{first} is not before {second}"))
        return faults

    def faults(self) -> list[Fault]:
        fewest: list[Fault] = []
        for pairing in islice(self.exact_pairings(), MOST_PAIRINGS):
            faults = self.faults_under(pairing)
            if not faults:
                return []
            fewest = min(fewest or faults, faults, key=len)
        return fewest or self.faults_under(self.nearest_pairing())
