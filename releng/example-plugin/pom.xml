<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example.waypoints</groupId>
  <artifactId>com.example.waypoints</artifactId>
  <version>1.0.0</version>
  <name>Waypoints</name>

  <properties>
    <!-- The folder that holds Dawnsmith's launcher. DAWNSMITH_HOME or -Ddawnsmith.home overrides it. -->
    <dawnsmith.home>${project.basedir}/../../.build/product</dawnsmith.home>
    <maven.compiler.release>21</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.dawnsmith</groupId>
      <artifactId>dawnsmith-api</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${dawnsmith.home}/sdk/dawnsmith-api.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <!-- Writes the bundle's manifest, with an import for each package that the code uses. -->
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.1.0</version>
        <configuration>
          <bnd>
            Bundle-SymbolicName: ${project.artifactId};singleton:=true
            -noimportjava: true
          </bnd>
        </configuration>
        <executions>
          <execution><goals><goal>bnd-process</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <!-- Code compiles against the API alone; tests run with all of Dawnsmith. -->
          <additionalClasspathElements>
            <element>${dawnsmith.home}/sdk/dawnsmith-runtime.jar</element>
          </additionalClasspathElements>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <archive>
            <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>home-from-environment</id>
      <activation>
        <property><name>env.DAWNSMITH_HOME</name></property>
      </activation>
      <properties>
        <dawnsmith.home>${env.DAWNSMITH_HOME}</dawnsmith.home>
      </properties>
    </profile>
  </profiles>
</project>
