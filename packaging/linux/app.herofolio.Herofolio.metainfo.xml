<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.herofolio.Herofolio</id>
  <name>Herofolio</name>
  <summary>Build tabletop characters and print their sheets</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Herofolio builds characters for tabletop role-playing games. It works out every number as you
      type, says how it got there, and prints a sheet for the table. It is unofficial, and never
      uses the network.
    </p>
  </description>
  <launchable type="desktop-id">herofolio.desktop</launchable>
  <provides>
    <binary>herofolio</binary>
    <mediatype>application/x-herofolio</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
