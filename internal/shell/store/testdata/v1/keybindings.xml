<?xml version="1.0" encoding="UTF-8"?>
<keybindings version="1">
  <action name="jump"><key>X</key><pad>North</pad><rawpad>Axis4+</rawpad></action>
  <action name="attack"><mouse>Back</mouse><key>F</key><pad>RightTrigger</pad></action>
  <action name="look_up"><key>None</key></action>
</keybindings>
