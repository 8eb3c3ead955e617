"""What the builder shows first, and its chips' words."""

from battles.engine.layout import Layout

LAYOUT = Layout(
    field_main=("cover", "high_ground", "weather"),
    side_title="Commander",
    side_lead="commander",
    chips={
        "commander": {"orders": "Own orders"}
        | {level: f"{level.title()} commander" for level in ("easy", "standard", "hard")},
        "distance": "{} paces apart",
        "cover": "{}",
        "weather": "{}",
        "time_limit": "{} s limit",
        "hour": "At {}:00",
        "clock": "{}",
        "formation": "{}",
        "order": "{}",
        "approach": "{}",
        "drill": "{}",
        "fatigue": "{}",
        "state": "{}",
        "men": "{} men",
        "breaks": "Broken {}×",
        "break_off_after": "Breaks off after {} s",
        "break_off_below": "Breaks off below {}",
        "officer": {False: "No officer"},
    },
)
