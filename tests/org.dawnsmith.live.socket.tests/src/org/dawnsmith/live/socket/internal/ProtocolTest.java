package org.dawnsmith.live.socket.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolTest extends LinkTestCase {
  private static final String ASSIGNED = "{'WasVariableAssigned':true}";
  private RawGame game;

  private void connect() throws IOException {
    game = new RawGame(port);
    open.add(game);
    game.greet("");
    await("the catch-up", link::isLive);
  }

  @BeforeEach
  void listenAndConnect() throws IOException {
    listen(EditLink.REPLY_TIMEOUT);
    connect();
  }

  private static String drag(RowKey key, String member, String value) {
    return "GluxCommandDto:{'EchoToGame':false,'Method':'SetVariableOnList','SetPropertyName':null,'Parameters':[[{'NamedObjectSave':{'NamedObjectName':'%s'},'VariableName':'%s','Value':{'Type':'Single','Value':%s}}],true,true,true]}"
        .formatted(key, member, value);
  }

  private static String summary(JsonObject set) {
    return Stream.of(
            "ElementNameGlue", "VariableName", "Type", "VariableValue", "AssignOrRecordOnly")
        .map(name -> set.get(name).getAsString())
        .collect(Collectors.joining(" "));
  }

  @Test
  void aRequestIsFramedByteForByte() throws IOException {
    link.togglePause();
    assertEquals(
        "5\0\0\0\0\0\0\0{\"PacketType\":\"OldDTO\",\"Payload\":\"TogglePauseDto:{}\"}",
        new String(game.requests.getInputStream().readNBytes(61), StandardCharsets.US_ASCII));
  }

  @Test
  void editsUndoAndRedoArePushedAndARefusedValueIsReported() throws IOException {
    float before = saved(CRATE).position().x();
    setX(CRATE, 12.5f);
    assertEquals(
        ELEMENT + " this." + CRATE + ".X float 12.5 0",
        summary(game.answer("GlueVariableSetData", ASSIGNED)));
    project.undo(QUIET);
    assertEquals(before, game.answer("GlueVariableSetData", "").get("VariableValue").getAsFloat());
    project.redo(QUIET);
    game.answer("GlueVariableSetData", "{'WasVariableAssigned':false,'Exception':'welded down'}");

    awaitHeard("did not apply this." + CRATE + ".X = 12.5: welded down");
    assertEquals(
        List.of(1L, 1L, 0L),
        List.of(
            count("it gave no reason"), count("Edit Object: pushed objects"), count("RESTART")));
  }

  @Test
  void aDragIsSavedBeforeItsReplyEchoedAsRecordOnlyAndUndoable() throws IOException {
    assertEquals("", game.send(drag(CRATE, "Y", "48.0")));
    assertEquals(48, saved(CRATE).position().y());
    assertEquals(
        ELEMENT + " this." + CRATE + ".Y float 48.0 1",
        summary(game.answer("GlueVariableSetData", "")));

    game.send("GlueCommandDto:{'Method':'Undo','Parameters':[]}");
    assertEquals(
        0, game.answer("GlueVariableSetData", ASSIGNED).get("AssignOrRecordOnly").getAsInt());
    assertNotEquals(48, saved(CRATE).position().y());
  }

  @ParameterizedTest
  @CsvSource({"Scale,0", "Radius,3", "MinimumX,1", "X,1e99", "X,null"})
  void aRefusedDragIsPutBackWithTheReason(String member, String value) throws IOException {
    Values before = saved(BOLLARD);
    game.send(drag(BOLLARD, member, value));

    assertEquals(before, saved(BOLLARD));
    assertEquals(
        ELEMENT + " this." + BOLLARD + ".Scale float " + before.scale() + " 0",
        summary(
            game.answer("GlueVariableSetDataList", "")
                .getAsJsonArray("Data")
                .get(6)
                .getAsJsonObject()));
    assertTrue(
        game.answer("PrintOutputDto", "").get("Text").getAsString().contains(BOLLARD.toString()));
  }

  @Test
  void copiesAndRemovalsGoBothWays() throws IOException {
    String reply =
        game.send(
            "GluxCommandDto:{'Method':'CopyNamedObjectListIntoElement','Parameters':[[{'NamedObjectName':'"
                + BOLLARD
                + "'}],{},true,true]}");
    String copy =
        JsonParser.parseString(reply)
            .getAsJsonArray()
            .get(0)
            .getAsJsonObject()
            .getAsJsonObject("Data")
            .get("InstanceName")
            .getAsString();
    assertEquals(saved(BOLLARD).position(), saved(RowKey.parse(copy).orElseThrow()).position());
    assertEquals(
        BOLLARD.toString(),
        game.answer("AddObjectDto", "{'CreationResponse':{'Succeeded':true}}")
            .get("CopyOriginalName")
            .getAsString());
    game.answer(
        "GlueVariableSetDataList",
        "{'Data':[" + String.join(",", Collections.nCopies(7, ASSIGNED)) + "]}");

    game.send("RemoveObjectDto:{'ObjectNames':['" + BOLLARD + "']}");
    assertTrue(project.state().manifest().removalOf(BOLLARD).isPresent());
    game.answer("RemoveObjectDto", "{'WasObjectRemoved':false}");
    project.perform(Additions.remove(List.of(RowKey.parse(copy).orElseThrow())), QUIET);
    assertEquals(
        copy,
        game.answer("RemoveObjectDto", "{'WasObjectRemoved':false}")
            .getAsJsonArray("ObjectNames")
            .get(0)
            .getAsString());

    awaitHeard("RESTART");
    assertEquals(1, count("problem"), heard::toString);
  }

  @Test
  void settingsArePushedNamesAreNotAndBytesRestart() throws IOException {
    project.perform(ObjectEdits.name(CRATE, "Box"), QUIET);
    var fog = new ModDetails.Setting("fog_on", SettingType.BOOL, "true", null);
    project.perform(
        ModSettings.change(
            mod ->
                mod.get()
                    .withSettings(
                        Stream.concat(mod.get().settings().stream(), Stream.of(fog)).toList())),
        QUIET);
    assertEquals(
        ELEMENT + " this.fog_on bool True 0",
        summary(game.answer("GlueVariableSetData", ASSIGNED)));
    awaitHeard("pushed settings");
    assertEquals(List.of(1L, 0L), List.of(count("nothing to send"), count("RESTART")));

    byte[] bytes = GAME.read(CRATE.source()).toArray();
    bytes[CRATE.offset() + 0x20] ^= 1;
    project.perform(
        new Operation("Replace", draft -> draft.setBytes(TagData.wrap(CRATE.source(), bytes))),
        QUIET);
    awaitHeard("RESTART");
    assertEquals(1, count("cannot take a change of a tag's bytes"));
  }

  @Test
  void selectionIsNotEchoedAndEveryRequestIsAnswered() throws IOException {
    game.send(
        "GlueStateDto:{'SetPropertyName':'CurrentNamedObjectSaves','Parameters':[[{'NamedObjectName':'"
            + CRATE
            + "'}]]}");
    link.select(List.of(CRATE));
    link.select(List.of(BOLLARD));
    assertEquals(
        "[\"" + BOLLARD + "\"]",
        game.answer("SelectObjectDto", "").get("NamedObjectNames").toString());

    assertEquals("", game.send("ModifyCollisionDto:{}") + game.send("Deep:" + "[".repeat(100_000)));
    assertEquals(
        List.of(1L, 1L, 1L),
        List.of(
            count("selected [" + CRATE), count("ModifyCollisionDto, which"), count("not JSON")));
  }

  @Test
  void aCatchUpResendsEditsAndRevertsAndOutlastsAGameThatIsNotReady() throws IOException {
    float original = saved(CRATE).position().x();
    setX(CRATE, 3);
    game.answer("GlueVariableSetData", ASSIGNED);
    link.close();
    project.undo(QUIET);
    setX(BOLLARD, 4);
    listen(EditLink.REPLY_TIMEOUT);

    try (var next = new RawGame(port)) {
      next.answer("SetEditMode", "__GlueControlNotReady__");
      String sent =
          next
              .greet("0123456789ABCDEF")
              .answer("GlueVariableSetDataList", "")
              .getAsJsonArray("Data")
              .asList()
              .stream()
              .map(item -> summary(item.getAsJsonObject()))
              .toList()
              .toString();
      assertTrue(
          sent.contains(CRATE + ".X float " + original + " 0")
              && sent.contains(BOLLARD + ".X float 4.0 0"),
          sent);
      project
          .state()
          .manifest()
          .mod()
          .get()
          .settings()
          .forEach(setting -> assertTrue(sent.contains("this." + setting.key())));
      awaitHeard("caught up");
      assertEquals(0, count("RESTART"));
    }
  }

  @Test
  void strangersSilenceAndHugeFramesAreDroppedWithoutHarm() throws IOException {
    new DataOutputStream(game.events.getOutputStream()).writeLong(Long.reverseBytes(1L << 40));
    assertEquals(-1, game.requests.getInputStream().read(), "both sockets reset together");
    try (Socket silent = RawGame.connect(port);
        Socket stranger = RawGame.connect(port)) {
      stranger.getOutputStream().write('G');
      assertEquals(
          List.of(-1, -1),
          List.of(silent.getInputStream().read(), stranger.getInputStream().read()));
    }
    assertRefused(() -> listen(EditLink.REPLY_TIMEOUT), "127.0.0.1:" + port);
    connect();
    assertEquals(1, count("the limit is"));
  }

  @Test
  void damagedRequestsAreEachAnsweredAndLeaveTheLinkAndTheProjectWorking() throws IOException {
    Thread.ofVirtual().start(this::acknowledgeEverything);
    List<String> valid =
        List.of(
            drag(CRATE, "Y", "48.0"),
            drag(BOLLARD, "RotationZ", "1.5"),
            "RemoveObjectDto:{'ObjectNames':['" + CRATE + "']}",
            "GlueCommandDto:{'Method':'Redo','Parameters':[]}");
    String likely = "0123456789-eE.,:'[]{}\\/ nAX";
    var random = new Random(1);
    for (int round = 0; round < 300; round++) {
      var text = new StringBuilder(valid.get(random.nextInt(valid.size())));
      for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(3),
            String.valueOf(likely.charAt(random.nextInt(likely.length()))));
      }
      game.send(text.toString());
    }
    game.send("GlueCommandDto:" + "[".repeat(100_000));

    assertEquals("", game.send(drag(CRATE, "Y", "7.0")));
    assertEquals(7, saved(CRATE).position().y());
    assertEquals(0, count("Exception"), heard::toString);
  }

  private void acknowledgeEverything() {
    try {
      while (true) {
        RawGame.read(game.requests);
        RawGame.write(game.requests, "");
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  @Test
  void anEmptyReplyFailsOnlyWhereDataWasAskedFor() throws Exception {
    CompletableFuture<Path> none = link.fetchDiagnostics();
    game.answer("GetEmbeddedDiagnosticsLogDto", "");
    assertInstanceOf(Refusal.class, assertThrows(ExecutionException.class, none::get).getCause());

    CompletableFuture<Path> file = link.fetchDiagnostics();
    game.answer("GetEmbeddedDiagnosticsLogDto", "{'LogText':'one\\ntw\\u00f6'}");
    assertEquals("one\ntw\u00f6\n", Files.readString(file.get()));
  }
}
