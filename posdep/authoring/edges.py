"""An automaton as its author thinks of it: gaps and repeats are notes on an edge, not states."""

from collections.abc import Iterator
from dataclasses import dataclass

from posdep.policy.automaton import Arrow, Automaton, describe
from posdep.policy.schema import Move, Step, Transition


@dataclass(frozen=True)
class Edge:
    source: str
    arrow: Arrow
    gaps: tuple[Move, ...]
    """Those that may come before the arrow's token."""

    @property
    def reach(self) -> int:
        """How many tokens may be passed over."""
        return sum(gap.gap for gap in self.gaps)

    @property
    def lines(self) -> list[str]:
        move = self.arrow.move
        times = f"1 to {move.repeat} × " if isinstance(move, Step) and move.repeat > 1 else ""
        return [*map(_gap_note, self.gaps), times + describe(move)]


def edges(automaton: Automaton) -> list[Edge]:
    """Every edge, those of unreachable states too."""
    inner = {
        arrow.to
        for state, arrows in automaton.arrows.items()
        for arrow in arrows
        if arrow.skips or _repeats(state, arrow)
    }
    found = (
        edge for state in automaton.arrows if state not in inner for edge in edges_from(automaton, state)
    )
    return [edge for edge in found if edge.arrow.to not in inner]


def edges_from(automaton: Automaton, state: str) -> Iterator[Edge]:
    """The tokens that can be read next from a state, each after the most gaps that can come before it."""
    widest: dict[tuple[int, str], Edge] = {}
    before: dict[str, tuple[Move, ...]] = {state: ()}
    waiting = [state]
    while waiting:
        gaps = before[here := waiting.pop(0)]
        for arrow in automaton.arrows[here]:
            move = arrow.move
            if not arrow.skips:
                edge = Edge(state, arrow, (move,) if isinstance(move, Transition) and move.gap else gaps)
                if len(edge.gaps) >= len(widest.get((id(move), arrow.to), edge).gaps):
                    widest[id(move), arrow.to] = edge
            # A gap's first state has all the exits of its later ones.
            elif move.gap and not (gaps and gaps[-1] is move) and len(gaps) >= len(before.get(arrow.to, ())):
                before[arrow.to] = (*gaps, move)
                waiting.append(arrow.to)
    yield from widest.values()


def _repeats(state: str, arrow: Arrow) -> bool:
    """The states of a repeated step are S2, S2.2, S2.3 and so on."""
    return isinstance(arrow.move, Step) and arrow.to.startswith(state.partition(".")[0] + ".")


def _gap_note(gap: Move) -> str:
    tokens = f"after up to {gap.gap} token{'s' * (gap.gap > 1)}"
    conditions = "any token" if isinstance(gap, Transition) else describe(gap)
    return f"({tokens})" if conditions == "any token" else f"({tokens} with {conditions})"
