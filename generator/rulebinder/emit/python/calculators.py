"""A calculator as Python source: the classes of its answers, its description and its function."""

from collections.abc import Iterator

from rulebinder.emit.code import WIDTH, Verbatim, about, bracketed, class_name, formula_lines, local_names
from rulebinder.emit.python.formulas import Translator
from rulebinder.emit.python.literals import INDENT, call, docstring, literal
from rulebinder.emit.python.scope import Module, Scope
from rulebinder.emit.python.shortcuts import with_shortcuts
from rulebinder.emit.python.tables import attribute
from rulebinder.emit.records import calculator_record
from rulebinder.emit.translator import COMPARISON, OR
from rulebinder.model.calculators import Calculator, Definition, Input, Requirement, Roll
from rulebinder.model.formulas.expressions import Conditional, Expression

_INFERRED = ("integer", "number", "boolean", "row", "dice", "result")  # mypy needs no annotation for these


def description_name(calculator: str) -> str:
    return f"_{calculator.upper()}"


def calculator_source(calculator: Calculator, module: Module, site: str) -> str:
    scope = Scope(module, local_names(calculator))
    parts = [calculator_source(calculator.sheet_state, module, site)] if calculator.sheet_state else []
    parts.append(_result_class(calculator, scope))
    if calculator.rolls:
        parts.append(_odds_class(calculator, scope))
    function = _Function(with_shortcuts(calculator, module.game.tables), scope)
    return "\n\n\n".join([*parts, _description(calculator, module, site), function.source()])


def _result_class(calculator: Calculator, scope: Scope) -> str:
    name = class_name(calculator.id, "Result")
    lines = [f"class {name}(_rt.Result):", docstring([f"What `{calculator.id}` gives, and what it was given."], 1), ""]
    for output in calculator.outputs.values():
        lines += attribute(output.name, scope.annotation(output.type), output.display, output.text)
    for roll in calculator.rolls.values():
        lines += attribute(roll.name, scope.annotation(roll.type), roll.display, roll.text)
    return "\n".join(lines + [f"{INDENT}{key}: {scope.annotation(one.type)}" for key, one in calculator.inputs.items()])


def _odds_class(calculator: Calculator, scope: Scope) -> str:
    name = class_name(calculator.id, "Odds")
    lines = [f"class {name}(_rt.Odds):", docstring([f"What `{calculator.id}.odds` gives."], 1), ""]
    for output in calculator.outputs.values():
        if output.type.kind != "list":
            lines.append(f"{INDENT}{output.name}: _rt.Chances[{scope.odds_key(output.type)}]")
    return "\n".join(lines).rstrip()


def _description(calculator: Calculator, module: Module, site: str) -> str:
    record = calculator_record(calculator, module.game.tables, site)
    for part, kind in (("inputs", "_rt.Input"), ("rolls", "_rt.Roll"), ("outputs", "_rt.Output")):
        if part in record:
            record[part] = [Verbatim(call(kind, fields, 2)) for fields in record[part]]
    if calculator.sheet_state:
        record["state"] = Verbatim(description_name(calculator.sheet_state.id))
    start = f"{description_name(calculator.id)} = "
    return start + call("_rt.Calculator", record, 0, len(start), class_name(calculator.id, "Result"))


def requirement_lines(requirement: Requirement, formulas: Translator) -> list[str]:
    message, input = formulas.text(requirement.message.body), requirement.input
    error = f"NotInSource({message})" if requirement.gap else f'BadInput({message}, "{input}", "requirement")'
    return [f"if not {formulas.text(requirement.that.body, COMPARISON + 1)}:", f"{INDENT}raise _rt.{error}"]


class _Function:
    def __init__(self, calculator: Calculator, scope: Scope) -> None:
        self.calculator, self.scope = calculator, scope
        self.formulas = Translator(scope)
        self.description = description_name(calculator.id)

    def source(self) -> str:
        calculator = self.calculator
        decorator = f"_rolls({class_name(calculator.id, 'Odds')})" if calculator.rolls else "_runs"
        parameters = list(self.parameters())
        closing = f") -> {class_name(calculator.id, 'Result')}:"
        signature = bracketed(f"def {calculator.id}(", ["*", *parameters] if parameters else [], closing, 0, INDENT)
        checks = [line for input in calculator.inputs.values() for line in self.check(input)]
        checks += [line for roll in calculator.rolls.values() for line in self.check_order(roll)]
        work = [line for part in calculator.plan for line in self.part(part)]
        if calculator.rolls:
            work.insert(0, "_throws: _rt.Throws = {}")
        blocks = ["\n".join(INDENT + line for line in block) for block in (checks, [*work, *self.ending()]) if block]
        documentation = docstring(about(calculator, formula_lines(calculator)), 1)
        return "\n".join([f"@{self.description}.{decorator}", signature, documentation, "\n\n".join(blocks)])

    def parameters(self) -> Iterator[str]:
        for name, input in self.calculator.inputs.items():
            default = "" if input.required else f" = {literal(input.default, 1)}"
            yield f"{name}: {self.scope.parameter(input.type)}{default}"
        for name, roll in self.calculator.rolls.items():
            face = self.scope.parameter(roll.type.item)
            forms = [] if roll.type.kind == "list" else [face]
            forms += [] if roll.type.kind == "row" else [f"Sequence[{face}]"]
            yield f"{name}: {' | '.join(forms)} | _rt.Throw[{self.scope.annotation(roll.type.item)}] | None = None"
        if self.calculator.rolls:
            yield "rng: _rt.Rng | None = None"

    def check(self, input: Input) -> list[str]:
        """A value that is plainly right costs one test. Any other goes to the runtime, which converts or refuses it."""
        name, item, is_list = input.name, input.type.item, input.type.kind == "list"
        is_converted = item.kind in ("row", "number")
        method, arguments = "_check", f'"{name}", {name}'
        if is_converted:
            method, arguments = "_convert", f"{arguments}, {self.scope.annotation(item.present)}"
        if is_list:
            method += "_all"
        statement = f"{name} = {self.description}.{method}({arguments})"
        tests = [f"{name} is not None"] if input.type.optional else []
        if not is_list and not is_converted:
            test = self.may_be_wrong(input)
            tests.append(f"({test})" if tests and " or " in test else test)
        return [f"if {' and '.join(tests)}:", INDENT + statement] if tests else [statement]

    def check_order(self, roll: Roll) -> list[str]:
        if not roll.after:
            return []
        waits = " or ".join(f"{name} is None" for name in roll.after)
        test = f"{roll.name} is not None and " + (f"({waits})" if len(roll.after) > 1 else waits)
        return [f"if {test}:", f'{INDENT}raise {self.description}.rolls["{roll.name}"]._too_early()']

    def may_be_wrong(self, input: Input) -> str:
        name, exact = input.name, {"integer": "int", "boolean": "bool", "choice": "str"}[input.type.kind]
        wrong_type = f"{self.scope.builtin('type')}({name}) is not {self.scope.builtin(exact)}"
        if input.options:
            return f"{wrong_type} or {name} not in {literal(input.options, 1)}"
        if input.low is not None:
            return f"{wrong_type} or not {input.low} <= {name} <= {input.high}"
        return wrong_type

    def part(self, part: Requirement | Roll | Definition) -> list[str]:
        if isinstance(part, Requirement):
            return requirement_lines(part, self.formulas)
        name, body = part.name, part.formula.body
        if isinstance(part, Roll):
            method = {"list": "_pool", "row": "_row"}.get(part.type.kind, "_roll")
            given = [f'"{name}"', name, self.formulas.text(body), "rng", "_throws"]
            return [bracketed(f"{name} = {self.description}.{method}(", given, ")", 1, INDENT)]
        is_inferred = part.type.kind in _INFERRED and not part.type.optional
        start = f"{name} = " if is_inferred else f"{name}: {self.scope.annotation(part.type)} = "
        line = start + self.formulas.kept(body)
        if len(line) < WIDTH - len(INDENT) or part.type.kind == "list":
            return [line]
        return [f"{start}(", *(INDENT + branch for branch in self.branches(body)), ")"]

    def branches(self, body: Expression) -> Iterator[str]:
        """A long chain of conditions gets a line for each."""
        lead = ""
        while isinstance(body, Conditional):
            yield f"{lead}{self.formulas.text(body.then, OR)} if {self.formulas.text(body.test, OR)}"
            lead, body = "else ", body.otherwise
        yield lead + self.formulas.text(body)

    def ending(self) -> Iterator[str]:
        calculator = self.calculator
        if calculator.warnings:
            yield f"warnings: {self.scope.builtin('tuple')}[{self.scope.builtin('str')}, ...] = ()"
        for warning in calculator.warnings:
            yield f"if {self.formulas.text(warning.when.body)}:"
            yield f"{INDENT}warnings += ({self.formulas.text(warning.message.body)},)"
        names = [*calculator.outputs, *calculator.rolls, *calculator.inputs]
        if calculator.warnings:
            names.append("warnings")
        if calculator.rolls:
            names.append("_throws")
        kind = class_name(calculator.id, "Result")
        yield bracketed(f"return _rt.make({kind}, {{", [f'"{name}": {name}' for name in names], "})", 1, INDENT)
