# FORMER NAMES
from herofolio_forms.binding.form import WidgetBuilder as Build
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.drawer import folded_away

__all__ = ["Build", "folded_away", "when"]
