"""What other people call the channels (`ROLES`) and the ends of an interval (`ENDS`)."""

_CHANNELS = {
    "t": "t truth t_v truth_t",
    "i": "i indeterminacy i_v indet indet_i indeterminacy_i",
    "n": "n neutrality n_v neutrality_n",
    "f": "f falsity f_v falsity_f falsehood",
}
ROLES = {name: role for role, names in _CHANNELS.items() for name in names.split()}
"""The channel that a lower-case name stands for, wherever it occurs."""

PEER_ROLES = ROLES | {"membership": "t", "uncertainty": "i", "non_membership": "f"}
"""Also the names in other libraries' classes. In a file or a reply those may mean anything."""
_ENDS = {"low": "low lower lo min l", "high": "high upper hi max u"}
ENDS = {name: end for end, names in _ENDS.items() for name in names.split()}
"""The end of an interval that a lower-case name stands for."""


def texts(label: object) -> list[str]:
    """What a label of a frame or series says, in lower case. It may have several levels."""
    levels = label if isinstance(label, tuple) else (label,)
    return [level.strip().lower() for level in levels if isinstance(level, str)]
