package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The example plugin's waypoints, edited while the simulated game runs. */
@Timeout(300)
class LiveEditPluginTest {
  private static final String PLUGIN_XML =
      """
      <plugin>
        <extension point="org.dawnsmith.compiler.layouts">
          <layout id="com.example.Waypoint" class="com.example.waypoints.WaypointLayout"
              fields="position rotation" sourceClass="8080F102"/>
        </extension>
        <extension point="org.dawnsmith.model.editKinds">
          <kind id="com.example.AddWaypoint" effect="adds" layouts="com.example.Waypoint"
              fields="position rotation"/>
          <kind id="com.example.RemoveWaypoint" effect="removes" layouts="com.example.Waypoint"/>
        </extension>
        <extension point="org.dawnsmith.scene.payloadReaders">
          <reader id="com.example.Routes" class="com.example.waypoints.RouteReader" payloadClass="8080F101"/>
        </extension>
        <extension point="org.dawnsmith.compiler.rules">
          <rule id="com.example.Route" class="com.example.waypoints.RouteRule">
            <edits layout="com.example.Waypoint"/>
            <edits layout="com.example.Waypoint" kind="com.example.AddWaypoint"/>
            <edits layout="com.example.Waypoint" kind="com.example.RemoveWaypoint"/>
            <writes class="8080F102"/>
          </rule>
        </extension>
      </plugin>
      """;

  @TempDir Path home;
  private final List<Product.Running> started = new ArrayList<>();
  private Product user;

  @AfterEach
  void stop() {
    started.forEach(running -> running.process().destroy());
    started.forEach(Product.Running::finish);
  }

  @Test
  void theyArePushedAlsoAfterTheInstalledModHasMovedTheirRows() throws Exception {
    Path sources =
        Product.ROOT.resolve("releng/example-plugin/src/main/java/com/example/waypoints");
    PluginJar.build(
        home.resolve("waypoints.jar"),
        "com.example.waypoints",
        "DynamicImport-Package: *\n",
        PLUGIN_XML,
        Stream.of("Route", "RouteReader", "RouteRule", "WaypointLayout")
            .map(name -> sources.resolve(name + ".java"))
            .toList());
    user =
        new Product(
            home,
            Map.of(
                "DAWNSMITH_GAME",
                home.resolve("demo/game").toString(),
                "DAWNSMITH_LINK_DIR",
                home.resolve("links").toString()));
    assertEquals(0, user.run("sample", "demo").code());
    assertEquals(0, user.run("plugin", "install", "waypoints.jar").code());
    var keys = new ArrayList<String>();
    for (JsonElement buoy :
        JsonParser.parseString(succeed("objects", "--layout", "com.example.Waypoint", "--json"))
            .getAsJsonArray()) {
      keys.add(buoy.getAsJsonObject().get("key").getAsString());
    }
    succeed("remove", keys.get(1));
    succeed("install");

    int port;
    try (var probe = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = probe.getLocalPort();
    }
    Product.Running editor = start("live", "serve", "--port", port);
    await(editor, "Listening");
    Product.Running game = start("play", "--headless", "--port", port);
    await(editor, "has caught up");

    succeed("copy", keys.get(2), "--position", 50, 5, 0);
    await(game, "key=" + keys.get(2) + "/com.example.AddWaypoint/\\p{XDigit}+ member=X value=50.0");
    succeed("remove", keys.get(3));
    await(game, "key=" + keys.get(3) + " exists=false");
    await(editor, "pushed objects.*pushed objects");
    assertFalse(
        Folders.text(editor.out()).matches("(?s).*(error|warning|restart).*"),
        Folders.text(editor.out()));

    succeed("revert", keys.get(1));
    await(editor, "the installed mod has left it out.*needs a restart");
  }

  private Product.Running start(Object... arguments) {
    Stream<Object> all =
        Stream.concat(Stream.of(arguments), Stream.of("--project", "demo/project"));
    started.add(user.start(all.toArray()));
    return started.getLast();
  }

  private String succeed(Object... arguments) {
    Product.Result result = start(arguments).finish();
    assertEquals(0, result.code(), result.err());
    return result.out();
  }

  private static void await(Product.Running command, String pattern) throws InterruptedException {
    for (int tries = 0; !Folders.text(command.out()).matches("(?s).*" + pattern + ".*"); tries++) {
      assertTrue(
          command.process().isAlive() && tries < 2000,
          () ->
              "No " + pattern + " in " + Folders.text(command.out()) + Folders.text(command.err()));
      Thread.sleep(50);
    }
  }
}
