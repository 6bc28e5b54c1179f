"""Words that cannot name a variable in a JavaScript module, or that change how a module is loaded."""

JAVASCRIPT_WORDS = frozenset(
    """
    arguments await break case catch class const continue debugger default delete do else enum eval export extends
    false finally for function if implements import in instanceof interface let new null package private protected
    public return static super switch then this throw true try typeof undefined var void while with yield
    """.split()  # noqa: SIM905
)
