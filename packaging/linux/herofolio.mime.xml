<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-herofolio">
    <comment>Herofolio character</comment>
    <sub-class-of type="application/json"/>
    <icon name="herofolio"/>
    <glob pattern="*.herofolio"/>
  </mime-type>
</mime-info>
