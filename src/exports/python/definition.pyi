# An export replaces each import from here with the values themselves: see programs.ts.

OPTIONS: dict[str, str]
ANY_ORDER: bool
TOLERANCE: float | None
EXCEPTIONS: dict[int, dict[int, list[str]]]
CHECKER: str
TIME_LIMIT_SECONDS: int
MEMORY_LIMIT_MB: int | None

ANSWER: str
LANGUAGE: str
EXPECTED: str
