package org.dawnsmith.live.memory.internal.game;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.world.GameObject;

/** Answers each request about one object, once. */
record ObjectService(PlacementScan scan, PoseService poses, int gamePid)
    implements GameChannel.Service {
  private static final GameChannel.Form FORM =
      new GameChannel.Form("Object", 0x424F5353, 1, 1056, 52);
  private static final int REQUEST = 24;
  private static final int SEQUENCE = 28;
  private static final int TARGET = 32;
  private static final int RESPONSE = 40;
  private static final int STATUS = 44;
  private static final int GAME_PID = 48;
  private static final int TIME = 56;
  private static final int RECORD = 64;
  private static final int CLASS = 80;
  private static final int DATUM_FLAGS = 84;
  private static final int PARENT = 88;
  private static final int FLAGS = 92;
  private static final int TRANSFORM = 96;
  private static final int CHILD_COUNT = 128;
  private static final int MODEL_COUNT = 132;
  private static final int POSE_TIME = 136;
  private static final int DATUM_BYTES = 144;
  private static final int ROOT = 148;
  private static final int ROOT_FLAGS = 152;
  private static final int CHAIN_FLAGS = 156;
  private static final int CHILDREN = 160;
  private static final int MODELS = 672;
  private static final int DATUM = 800;
  private static final int DATUM_SIZE = 224;
  private static final int MOST_CHILDREN = 64;
  private static final int MOST_MODELS = 32;

  private static final int TRANSFORM_VALID = 1;
  private static final int DYNAMIC = 2;
  private static final int PLACED_NOT_HIDDEN = 4;
  private static final int CHILDREN_TRUNCATED = 8;
  private static final int POSE_CAPTURED = 16;
  private static final int DATUM_AND_STATE_KNOWN = 32 | 64;

  @Override
  public GameChannel.Form form() {
    return FORM;
  }

  @Override
  public void serve(Mapping mapping, long now) {
    EditorQuestion.in(mapping, REQUEST, TARGET, 2)
        .filter(question -> question.id() != mapping.getOrdered(RESPONSE))
        .ifPresent(
            question ->
                FieldWriter.publish(mapping, SEQUENCE, 0, answer -> answer(answer, question, now)));
  }

  private void answer(FieldWriter answer, EditorQuestion question, long now) {
    Optional<GameObject> found =
        scan.published().stream()
            .filter(
                object ->
                    !object.isDestroyed()
                        && question.target().equals(List.of(object.handle(), object.generation())))
            .findFirst();
    int status =
        found.isPresent()
            ? EditorQuestion.COMPLETE
            : scan.published().isEmpty() ? EditorQuestion.UNAVAILABLE : EditorQuestion.ABSENT;
    answer
        .u32(RESPONSE, question.id())
        .u32(STATUS, status)
        .u32(GAME_PID, gamePid)
        .u64(TIME, now)
        .zero(RECORD, FORM.size() - RECORD);
    found.ifPresent(object -> describe(answer, object));
  }

  private void describe(FieldWriter answer, GameObject object) {
    var datum = new Datum(object);
    List<Datum> chain = datum.chain();
    int parent = object.parent().map(GameObject::handle).orElse(GameChannel.NONE);
    List<GameObject> children =
        scan.published().stream()
            .filter(other -> other.parent().filter(object::equals).isPresent())
            .toList();
    List<Tag> models = poses.modelsOf(object).stream().limit(MOST_MODELS).toList();
    datum.writeOrigin(answer.at(RECORD));
    answer
        .u32(CLASS, datum.classTag())
        .u32(DATUM_FLAGS, datum.flags())
        .u32(PARENT, parent)
        .u32(
            FLAGS,
            DATUM_AND_STATE_KNOWN
                | FieldWriter.flag(datum.hasTransform(), TRANSFORM_VALID)
                | FieldWriter.flag(datum.isSpawned(), DYNAMIC)
                | FieldWriter.flag(datum.isPlacedAndNotHidden(), PLACED_NOT_HIDDEN)
                | FieldWriter.flag(children.size() > MOST_CHILDREN, CHILDREN_TRUNCATED)
                | FieldWriter.flag(!models.isEmpty(), POSE_CAPTURED))
        .transform(TRANSFORM, datum.hasTransform() ? object.body().pose() : Pose.IDENTITY)
        .u32(CHILD_COUNT, Math.min(children.size(), MOST_CHILDREN))
        .u32(MODEL_COUNT, models.size())
        .u64(POSE_TIME, models.isEmpty() ? 0 : poses.captureTime())
        .u32(DATUM_BYTES, DATUM_SIZE)
        .u32(ROOT, chain.getLast().object().handle())
        .u32(ROOT_FLAGS, chain.getLast().flags())
        .u32(CHAIN_FLAGS, chain.stream().mapToInt(Datum::flags).reduce(0, (all, own) -> all | own));
    answer.at(DATUM).u32(4, datum.flags()).u32(12, object.handle()).u32(60, parent);
    for (int index = 0; index < Math.min(children.size(), MOST_CHILDREN); index++) {
      answer
          .at(CHILDREN + 8 * index)
          .u32(0, children.get(index).handle())
          .u32(4, children.get(index).generation());
    }
    for (int index = 0; index < models.size(); index++) {
      answer.u32(MODELS + 4 * index, models.get(index).value());
    }
  }
}
