package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.GameRequest.Answer;
import org.dawnsmith.live.questions.GameRequest.Status;
import org.dawnsmith.live.questions.ObjectDetails;

/** Asks the game about one object at a time, through the Object mapping. */
final class ObjectReader implements Reader {
  private static final int REQUEST = 24;
  private static final int SEQUENCE = 28;
  private static final int TARGET = 32;
  private static final int RESPONSE = 40;
  private static final int STATUS = 44;
  private static final int GAME = 48;
  private static final int IDENTITY = 64;
  private static final int LIST = 72;
  private static final int ENTRY = 76;
  private static final int CLASS = 80;
  private static final int DATUM_FLAGS = 84;
  private static final int PARENT = 88;
  private static final int FLAGS = 92;
  private static final int POSE = 96;
  private static final int ROOT = 148;
  private static final int ROOT_FLAGS = 152;
  private static final int CHAIN_FLAGS = 156;
  private static final Section.Rows CHILDREN = new Section.Rows(128, 160, 8, 64);
  private static final Section.Rows MODELS = new Section.Rows(132, 672, 4, 32);
  private static final Section.Rows DATUM = new Section.Rows(144, 800, 1, 256);

  private static final int TRANSFORM_VALID = 1;
  private static final int DYNAMIC = 2;
  private static final int PLACED_NOT_HIDDEN = 4;
  private static final int CHILDREN_TRUNCATED = 8;
  private static final int DATUM_VALID = 32;
  private static final int STATE_KNOWN = 64;

  private final EditorChannel channel;
  private final long gameId;
  private final Section section;
  private final RequestField field;
  private Optional<GameRequest<ObjectId, ObjectDetails>> sent = Optional.empty();
  private Optional<Problem> problem = Optional.empty();

  ObjectReader(EditorChannel channel, long gameId) {
    this.channel = channel;
    this.gameId = gameId;
    section = Section.whole(channel, MappingKind.OBJECT, SEQUENCE);
    field = new RequestField(channel.mapping(), REQUEST, RESPONSE);
    field.withdraw();
  }

  /** A cancelled request needs no writing: its answer is just never read. */
  void poll(Optional<GameRequest<ObjectId, ObjectDetails>> open, List<Problem> problems) {
    boolean isServed = channel.beat(problems) && channel.isServed(problems);
    if (!open.equals(sent)) {
      problem = Optional.empty();
    }
    if (open.isPresent() && open.get().answer().status() == Status.PENDING) {
      ObjectId target = open.get().target();
      if (!open.equals(sent) || field.isLost()) {
        field.send(TARGET, target.handle(), target.generation());
      }
      if (isServed && section.copy() && field.isAnsweredBy(section.data().getInt(RESPONSE))) {
        open.get().answer(answer(section.data()));
      }
    }
    sent = open;
    problem.ifPresent(problems::add);
  }

  @Override
  public boolean isOutOfStep() {
    return section.isOutOfStep();
  }

  private Answer<ObjectDetails> answer(ByteBuffer data) {
    try {
      MappingFields.requireGame(data.getInt(GAME), gameId);
      Status status = MappingFields.status(data.getInt(STATUS));
      return status == Status.COMPLETE ? Answer.of(details(data)) : Answer.without(status);
    } catch (Invalid invalid) {
      problem = Optional.of(invalid.about("object"));
      return Answer.without(Status.UNAVAILABLE);
    }
  }

  private static ObjectDetails details(ByteBuffer data) throws Invalid {
    int flags = data.getInt(FLAGS);
    int parent = data.getInt(PARENT);
    return new ObjectDetails(
        MappingFields.has(flags, DYNAMIC),
        data.getLong(IDENTITY),
        MappingFields.tag(data, LIST),
        data.getInt(ENTRY),
        MappingFields.tag(data, CLASS),
        MappingFields.has(flags, DATUM_VALID)
            ? OptionalInt.of(data.getInt(DATUM_FLAGS))
            : OptionalInt.empty(),
        parent == MappingFields.NONE ? OptionalInt.empty() : OptionalInt.of(parent),
        MappingFields.has(flags, STATE_KNOWN)
            ? Optional.of(
                new ObjectDetails.Ancestry(
                    data.getInt(ROOT),
                    data.getInt(ROOT_FLAGS),
                    data.getInt(CHAIN_FLAGS),
                    MappingFields.has(flags, PLACED_NOT_HIDDEN)))
            : Optional.empty(),
        pose(MappingFields.finite(data, POSE, Placements.POSE))
            .filter(pose -> MappingFields.has(flags, TRANSFORM_VALID)),
        IntStream.range(0, CHILDREN.count(data, "children"))
            .mapToObj(row -> MappingFields.id(data, CHILDREN.offset(row)))
            .toList(),
        MappingFields.has(flags, CHILDREN_TRUNCATED),
        IntStream.range(0, MODELS.count(data, "models"))
            .mapToObj(row -> MappingFields.tag(data, MODELS.offset(row)))
            .toList(),
        Arrays.copyOfRange(
            data.array(), DATUM.offset(), DATUM.offset(DATUM.count(data, "bytes of datum"))));
  }

  private static Optional<Pose> pose(float[] lanes) {
    int turn = Placements.ROTATION;
    if (!MappingFields.normalize(lanes, turn)) {
      return Optional.empty();
    }
    var rotation = new Quat(lanes[turn], lanes[turn + 1], lanes[turn + 2], lanes[turn + 3]);
    return Optional.of(
        new Pose(new Vec3(lanes[0], lanes[1], lanes[2]), rotation, lanes[Placements.SCALE]));
  }
}
