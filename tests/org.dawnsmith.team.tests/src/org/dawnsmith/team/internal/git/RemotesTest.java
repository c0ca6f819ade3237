package org.dawnsmith.team.internal.git;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.Askpass;
import org.dawnsmith.store.internal.git.GitRunner;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemotesTest {
  @TempDir Path temp;
  private Desk ada;
  private Path hub;

  @BeforeEach
  void create() {
    ada = Desk.create(temp.resolve("ada"));
    hub = ada.addRemote(temp.resolve("hub.git"));
  }

  @Test
  void aRejectedPushGoesThroughAfterAPullThatLeavesUncommittedWorkAlone() {
    assertEquals(1, ada.remotes().standing().orElseThrow().ahead());
    assertEquals(Remotes.Pushed.SENT, ada.remotes().push());
    assertEquals("origin/main", ada.git("rev-parse", "--abbrev-ref", "@{upstream}"));
    assertEquals(Remotes.Pushed.NOTHING_NEW, ada.remotes().push());
    Desk ben = Desk.cloneOf(hub, temp.resolve("ben"));
    assertTrue(ben.git("config", "merge.dawnsmith.driver").contains(" merge %O %A %B"));
    ben.editBytes(2);
    ben.commit();
    ben.remotes().push();
    ada.write(Desk.SCRIPT, "mine");
    ada.commit();
    ada.write(Desk.NOTES, "unfinished");
    ada.write("scripts/draft.lua", "draft");

    assertEquals(Remotes.Pushed.REJECTED, ada.remotes().push());
    assertEquals(
        new Remotes.Standing("origin", hub.toString(), Optional.of("origin/main"), 1, 1),
        ada.remotes().fetch());
    assertTrue(ada.merge("origin/main").isComplete());

    assertEquals(" M notes [1].txt;?? scripts/draft.lua;", ada.status());
    assertEquals(ben.text(ProjectFolder.MANIFEST), ada.text(ProjectFolder.MANIFEST));
    assertEquals(Remotes.Pushed.SENT, ada.remotes().push());
    assertEquals(ada.git("rev-parse", "HEAD"), ada.git("--git-dir=" + hub, "rev-parse", "main"));
  }

  @Test
  void aPullBringsTheAttributesThatThisCloneHasWrittenForItself() {
    String attributes = ada.text(GitSetup.ATTRIBUTES);
    ada.git("rm", "--cached", "my mod/" + GitSetup.ATTRIBUTES);
    ada.git("commit", "--message=Leave them out");
    ada.remotes().push();
    Desk ben = Desk.cloneOf(hub, temp.resolve("ben"));
    ada.write(Desk.SCRIPT, "theirs");
    ada.commit();
    ada.remotes().push();
    ben.editBytes(2);
    ben.commit(GitSetup.ATTRIBUTES);
    ben.remotes().fetch();

    ben.write(Desk.SCRIPT, "in the way");
    Refusal refusal = assertRefused(() -> ben.merge("origin/main"), Desk.SCRIPT);
    assertTrue(GitRunner.inLines(refusal).contains("\nmy mod/" + Desk.SCRIPT + "\n"));
    assertEquals(1, refusal.getMessage().lines().count());
    assertEquals(attributes, ben.text(GitSetup.ATTRIBUTES));
    ben.git("restore", "my mod/" + Desk.SCRIPT);
    assertTrue(ben.merge("origin/main").isComplete());
    assertEquals("", ben.status());

    // The same goes for lines that both have added, but not for lines that only this clone has.
    ada.write(GitSetup.ATTRIBUTES, attributes + "*.png binary\n");
    ada.commit();
    ada.remotes().push();
    ben.remotes().fetch();
    ben.write(GitSetup.ATTRIBUTES, attributes + "*.wav binary\n");
    assertRefused(() -> ben.merge("origin/main"), GitSetup.ATTRIBUTES);
    assertEquals(attributes + "*.wav binary\n", ben.text(GitSetup.ATTRIBUTES));
    ben.write(GitSetup.ATTRIBUTES, attributes + "*.png binary\n");
    assertTrue(ben.merge("origin/main").isComplete());
    assertEquals("", ben.status());
    assertEquals(attributes + "*.png binary\n", ben.text(GitSetup.ATTRIBUTES));
  }

  @Test
  void aFetchThatNobodyAskedForMovesOnlyTheRemotesBranches() {
    ada.git("branch", "mine");
    ada.remotes().push();
    ada.write(Desk.SCRIPT, "later");
    ada.commit();
    ada.git("push", hub.toString(), "main", "main:refs/heads/mine", "main:refs/tags/v1");
    ada.git("reset", "--hard", "mine");
    String local = ada.git("for-each-ref", "refs/heads", "refs/tags");

    ada.git("config", "--add", "remote.origin.fetch", "+refs/heads/mine:refs/heads/mine");
    ada.remotes().fetchUnattended();
    ada.git("config", "--unset", "remote.origin.fetch", "mine");
    ada.remotes().fetchUnattended();

    assertEquals(1, ada.remotes().standing().orElseThrow().behind());
    assertEquals(local, ada.git("for-each-ref", "refs/heads", "refs/tags"));
    assertFalse(Files.exists(ada.root().resolve(".git/FETCH_HEAD")));
    // A pull is not misled by a local branch with the name of the remote's.
    ada.git("branch", "origin/main");
    ada.merge(ada.remotes().fetch().incoming().orElseThrow());
    assertEquals("later", ada.text(Desk.SCRIPT));
  }

  @Test
  void theReadmeThatAHostingSiteMadeIsPulledButAStrangeRepositoryIsNot() {
    ada.git("switch", "--orphan=site");
    Folders.write(ada.root().resolve("README.md"), "Hello");
    ada.git("add", "README.md");
    ada.git("commit", "--message=Initial");
    ada.git("push", "origin", "site:main");
    Folders.write(ada.root().resolve("main.c"), "");
    ada.git("add", "main.c");
    ada.git("commit", "--message=Other");
    ada.git("switch", "main");

    assertRefused(() -> Desk.cloneOf(hub, temp.resolve("ben")), "has no mod project");
    assertFalse(Files.exists(temp.resolve("ben")));
    assertRefused(() -> ada.merge("site"), "does not have this project");
    assertEquals(Remotes.Pushed.REJECTED, ada.remotes().push());
    assertTrue(ada.merge(ada.remotes().fetch().incoming().orElseThrow()).isComplete());
    assertEquals(Remotes.Pushed.SENT, ada.remotes().push());
    assertEquals("Hello", ada.git("show", "origin/main:README.md"));
  }

  @Test
  void theRemotesOwnRefusalIsToldWithoutLinesOfProgress() {
    Folders.write(hub.resolve("hooks/pre-receive"), "#!/bin/sh\necho Ask Ben first; exit 1\n")
        .toFile()
        .setExecutable(true);

    Refusal refusal = assertRefused(ada.remotes()::push, "Ask Ben first", "hook declined");

    assertFalse(refusal.getMessage().contains("%"), refusal.getMessage());
  }

  @Test
  void aPushTellsItsProgressAndCanBeCancelledOnTheWay() {
    Folders.write(hub.resolve("hooks/pre-receive"), "#!/bin/sh\nsleep 60\n")
        .toFile()
        .setExecutable(true);
    var monitor =
        new NullProgressMonitor() {
          @Override
          public void subTask(String step) {
            setCanceled(step.contains("%"));
          }
        };

    assertThrows(
        OperationCanceledException.class,
        new Remotes(GitProject.open(ada.folder(), monitor))::push);

    assertEquals("", ada.git("--git-dir=" + hub, "for-each-ref"));
  }

  @Test
  void anAddressKeepsNoSecretAndACloneNeedsRoom() {
    assertRefused(() -> RemoteAddress.parse("https://ada:secret@example.invalid/m"), "password");
    assertRefused(() -> RemoteAddress.parse("--upload-pack=x"), "Give the address");
    RemoteAddress web = RemoteAddress.parse(" https://token@example.invalid/team/mod.git/\n");
    assertEquals("https://example.invalid/team/mod.git/", web.text());
    assertEquals("mod", web.folderName());
    String ssh = "ssh://git@example.invalid:22/mod";
    assertEquals(ssh, RemoteAddress.parse(ssh).text());
    assertEquals(ssh, GitRunner.withoutSecrets(ssh.replace("@", ":secret@")));
    Folders.write(temp.resolve("full/mine.txt"), "mine");
    assertRefused(() -> Desk.cloneOf(hub, temp.resolve("full")), "empty or missing");
    assertEquals("mine", Folders.text(temp.resolve("full/mine.txt")));
  }

  @Test
  void aPasswordIsAskedOfThePersonAndKeptNowhere() throws IOException {
    String password = "s3 \\\"$(x)";
    ada.remotes().push();
    ada.git("--git-dir=" + hub, "update-server-info");
    HttpServer server =
        SimpleFileServer.createFileServer(
            new InetSocketAddress("127.0.0.1", 0), temp, SimpleFileServer.OutputLevel.NONE);
    server
        .createContext("/private/", SimpleFileServer.createFileHandler(temp))
        .setAuthenticator(
            new BasicAuthenticator("team") {
              @Override
              public boolean checkCredentials(String user, String given) {
                return user.equals("ada") && given.equals(password);
              }
            });
    server.start();
    try {
      String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/private/hub.git";
      ada.remotes().setAddress(RemoteAddress.parse(address));
      ada.git("update-ref", "-d", "refs/remotes/origin/main");

      Path asked = temp.resolve("asked");
      Path own = Folders.write(temp.resolve("ask"), "#!/bin/sh\n: >'" + asked + "'\n");
      own.toFile().setExecutable(true);
      ada.git("config", "core.askPass", own.toString());
      assertRefused(ada.remotes()::fetchUnattended, "Git failed");
      assertFalse(Files.exists(asked));
      ada.git("config", "--unset", "core.askPass");

      assertThrows(OperationCanceledException.class, () -> fetch(question -> Optional.empty()));
      assertRefused(() -> fetch(question -> Optional.of("wrong")), "Authentication failed");
      Remotes.Standing standing =
          fetch(question -> Optional.of(question.startsWith("Username") ? "ada" : password));

      assertEquals(Optional.of("origin/main"), standing.incoming());
    } finally {
      server.stop(0);
    }
    try (Stream<Path> files = Files.walk(temp)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertFalse(new FileVersion(Folders.bytes(file)).raw().contains(password), file::toString);
      }
    }
  }

  private Remotes.Standing fetch(Function<String, Optional<String>> person) {
    try (var monitor = new Askpass(Progress.none(), person)) {
      return new Remotes(GitProject.open(ada.folder(), monitor)).fetch();
    }
  }
}
