title: T
source:
# expect tab: indented with a tab
	page: 3
