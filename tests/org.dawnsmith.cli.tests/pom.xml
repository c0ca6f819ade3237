<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dawnsmith</groupId>
    <artifactId>tests</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.dawnsmith.cli.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <dependencies>
    <!-- For snapshots: Tycho leaves fragments off a flat class path. The version is that of the target platform. -->
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>3.4.3</version><classifier>natives-linux</classifier><scope>test</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><version>3.4.3</version><classifier>natives-linux</classifier><scope>test</scope></dependency>
  </dependencies>
</project>
