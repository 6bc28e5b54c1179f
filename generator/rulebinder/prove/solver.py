"""Asks Z3 whether a test can hold. Its effort is counted in its own steps, so the answer is the same on any machine."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import assert_never

from rulebinder.prove.inputs import Solution
from rulebinder.prove.terms import Term, Terms, Test, reachable

_ARITHMETIC_EFFORT = 1_500_000
_WIDEST = 128  # bits; a circuit that multiplies wider numbers is too large even to build
_MILLISECONDS_A_MILLION = 3_000  # ten times what they take: the clock only ends a search whose steps go uncounted


class Unsolved(Enum):
    IMPOSSIBLE = auto()
    UNDECIDED = auto()


class Solver:
    def __init__(self, terms: Terms, effort: int) -> None:
        self.terms = terms
        self.effort = effort
        """What is left for all further questions."""

    def solve(self, test: Test, most: int | None = None) -> Solution | Unsolved:
        """Values of the unknowns for which it holds. `most` caps the effort for this question."""
        if not isinstance(test, Term):
            return {} if test else Unsolved.IMPOSSIBLE
        claims = self._with_facts(test)
        terms = sorted(reachable(claims), key=lambda term: term.age)
        keep = 0 if most is None else max(0, self.effort - most)
        found = self._ask(_Integers(), claims, terms, min(_ARITHMETIC_EFFORT, self.effort - keep))
        width = 2 + max(abs(number).bit_length() for number in _numbers_in(terms))
        if found is Unsolved.UNDECIDED and width <= _WIDEST:
            # Products of unknowns defeat its arithmetic, but not its search over the bits of a circuit.
            found = self._ask(_Bits(width), claims, terms, self.effort - keep)
        return found

    def _with_facts(self, test: Term) -> list[Term]:
        """The test, and the facts about its unknowns and about those that these bring in."""
        claims, unknowns = [test], _unknowns(test)
        waiting = {fact: _unknowns(fact) for fact in self.terms.facts}
        while bearing := [fact for fact, about in waiting.items() if not about.isdisjoint(unknowns)]:
            claims += bearing
            for fact in bearing:
                unknowns |= waiting.pop(fact)
        return claims

    def _ask(self, theory: "_Integers", claims: list[Term], terms: list[Term], effort: int) -> Solution | Unsolved:
        if effort <= 0:
            return Unsolved.UNDECIDED
        import z3  # slow to load, and most games need no solver

        solver = z3.Solver(ctx=z3.Context())
        solver.set(rlimit=effort, timeout=1_000 + effort * _MILLISECONDS_A_MILLION // 10**6, ctrl_c=False)
        solver.from_string(theory.script(claims, terms))
        verdict = solver.check()
        if verdict == z3.unknown:
            self.effort -= effort
            return Unsolved.UNDECIDED
        self.effort -= solver.statistics().get_key_value("rlimit count")
        if verdict == z3.unsat:
            return Unsolved.IMPOSSIBLE
        model = solver.model()
        unknowns = {_name(term): term for term in terms if term.form == "unknown"}
        solved = {unknowns[each.name()]: model[each].as_long() for each in model if each.name() in unknowns}
        return {term: theory.signed(solved[term]) if term in solved else term.low for term in unknowns.values()}


def _unknowns(test: Term) -> set[Term]:
    return {term for term in reachable([test]) if term.form == "unknown"}


def _numbers_in(terms: Sequence[Term]) -> list[int]:
    figures = [operand for term in terms for operand in term.operands if isinstance(operand, int)]
    return figures + [end for term in terms for end in (term.low, term.high)]


def _name(term: Term) -> str:
    return f"t{term.age}"


class _Integers:
    """Writes a question in SMT-LIB, over whole numbers."""

    sort = "Int"
    plus, times, at_most = "+", "*", "<="

    def number(self, number: int) -> str:
        return str(number) if number >= 0 else f"(- {-number})"

    def signed(self, number: int) -> int:
        return number

    def divide_down(self, dividend: str, positive: str) -> str:
        return f"(div {dividend} {positive})"

    def script(self, claims: Sequence[Term], terms: Sequence[Term]) -> str:
        unknowns = [term for term in terms if term.form == "unknown"]
        lines = [f"(declare-const {_name(term)} {self.sort})" for term in unknowns]
        lines += [f"(assert {self._within_bounds(term)})" for term in unknowns]
        shapes = {term.operands[0]: len(term.operands) - 1 for term in terms if term.form == "text"}
        lines += [f"(declare-fun text{shape} ({' '.join([self.sort] * n)}) {self.sort})" for shape, n in shapes.items()]
        bindings = [f"(let (({_name(term)} {self._definition(term)}))" for term in terms if term.form != "unknown"]
        claimed = " ".join(map(_name, claims))
        return "\n".join([*lines, "(assert", *bindings, f"(and true {claimed})", ")" * (len(bindings) + 1)])

    def _within_bounds(self, term: Term) -> str:
        name, low, high = _name(term), self.number(term.low), self.number(term.high)
        return f"(and ({self.at_most} {low} {name}) ({self.at_most} {name} {high}))"

    def _definition(self, term: Term) -> str:
        operands = [_name(part) if isinstance(part, Term) else self.number(part) for part in term.operands]
        match term.form:
            case "ite" | "=" | "not" | "and" | "distinct":
                return f"({term.form} {' '.join(operands)})"
            case "+":
                return f"({self.plus} {' '.join(operands)})"
            case "*":
                return f"({self.times} {' '.join(operands)})"
            case "<=":
                return f"({self.at_most} {' '.join(operands)})"
            case "div":
                return self.divide_down(*operands)
            case "text":
                function = f"text{term.operands[0]}"
                return f"({function} {' '.join(operands[1:])})" if operands[1:] else function
            case "unknown":
                return _name(term)
            case _:
                assert_never(term.form)


class _Bits(_Integers):
    """The same question over signed numbers of so many bits that none overflows."""

    plus, times, at_most = "bvadd", "bvmul", "bvsle"

    def __init__(self, width: int) -> None:
        self.width, self.sort = width, f"(_ BitVec {width})"

    def number(self, number: int) -> str:
        return f"(_ bv{number % 2**self.width} {self.width})"

    def signed(self, number: int) -> int:
        return number - 2**self.width if number >> (self.width - 1) else number

    def divide_down(self, dividend: str, positive: str) -> str:
        return f"(bvsdiv (bvsub {dividend} (bvsmod {dividend} {positive})) {positive})"
