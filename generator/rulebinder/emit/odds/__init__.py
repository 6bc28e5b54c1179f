"""Plans how a calculator's exact odds are found without listing the ways in which its dice can fall.

planner    the whole of it, in order
strands    which parts of a list are made from a pool, face by face
readings   what the formulas take from each pool: counts, sums, the highest few
stops      what may end a run in a gap or by a requirement
stages     the order in which rolls are drawn, and what has to be kept after each
hoisting   working out early what is ready, so that less has to be kept
plan       the result, which each back end spells and its runtime walks
"""
