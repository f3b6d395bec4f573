// Runs Bullet with its default arguments. Reads a run of frame times in microseconds from each line, and writes the
// steps of each frame in the same form.
#include <btBulletDynamicsCommon.h>

#include <iostream>
#include <sstream>
#include <string>

static int steps;

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    btDefaultCollisionConfiguration collisions;
    btCollisionDispatcher dispatcher(&collisions);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &collisions);
    // What stepSimulation returns includes the steps that it dropped.
    world.setInternalTickCallback([](btDynamicsWorld*, btScalar) { steps++; });

    std::istringstream frames(line);
    std::cout << "steps";
    for (double micros; frames >> micros;) {
      steps = 0;
      world.stepSimulation(btScalar(micros / 1e6));
      std::cout << ' ' << steps;
    }
    std::cout << '\n';
  }
}
