# OLD NAMES
from herofolio_rules.documents.error_wording import describe_value as shown  # noqa
from herofolio_rules.documents.error_wording import did_you_mean as nearest  # noqa
